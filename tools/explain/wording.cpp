#include "tools/explain/wording.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "engine/chances.h"
#include "protocol/text.h"

namespace pentad {

std::string capitalized(std::string_view text) {
    std::string result(text);
    if (!result.empty()) {
        result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
    }
    return result;
}

std::string title_of(Color color) {
    return capitalized(name_of(color));
}

std::string names_of(std::span<const Cell> cells, BoardSize size) {
    std::string text;
    for (const Cell cell : cells) {
        if (!text.empty()) text += ' ';
        text += cell_name(cell, size);
    }
    return text;
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        text += items[i];
    }
    return text;
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
    const auto width = static_cast<std::size_t>(std::max(columns, 1));
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        while (line.size() > width) {
            const std::size_t space = line.rfind(' ', width);
            const std::size_t end = space == std::string_view::npos || space == 0 ? width : space;
            lines.emplace_back(line.substr(0, end));
            line = trim(line.substr(end));
        }
        lines.emplace_back(line);
    }
    return lines;
}

int percent_of(Score score) {
    const int doubt = is_forced(score) ? 0 : 1;
    return std::clamp(static_cast<int>(std::lround(100 * winning_chance(score))), doubt,
                      100 - doubt);
}

std::string chance_text(Score score) {
    if (!is_forced(score)) return fmt::format("{}%", percent_of(score));
    return fmt::format("{} in {}", is_win(score) ? "win" : "loss", moves_to_five(score));
}

}  // namespace pentad
