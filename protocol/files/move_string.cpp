#include "protocol/files/move_string.h"

#include <stdexcept>

#include <fmt/core.h>

#include "protocol/text.h"

namespace pentad {

void play_checked(Position& position, int x, int y, std::string_view label) {
    const BoardSize size = position.size();
    if (!size.contains(x, y)) {
        throw std::invalid_argument(
            fmt::format("{} is off the {}x{} board", label, size.width, size.height));
    }
    if (position.at({x, y})) throw std::invalid_argument(fmt::format("{} is already taken", label));
    position.play({x, y});
}

void play_named(Position& position, std::string_view name) {
    const BoardSize size = position.size();
    const std::optional<Cell> cell = parse_cell_name(name, size);
    if (!cell) {
        throw std::invalid_argument(fmt::format("'{}' is not a cell from a1 to {}", excerpt(name),
                                                cell_name({size.width - 1, 0}, size)));
    }
    play_checked(position, cell->x(), cell->y(), cell_name(*cell, size));
}

std::string_view without_move_number(std::string_view text) {
    const std::size_t end = text.find_first_not_of("0123456789");
    const bool has_number = end != 0 && end != std::string_view::npos && text[end] == '.';
    return has_number ? trim(text.substr(end + 1)) : text;
}

void play_move_string(Position& position, std::string_view text) {
    for (std::string_view word : split(text, move_separators)) {
        word = without_move_number(word);
        while (!word.empty()) {
            const std::string_view name = word.substr(0, word.find_first_not_of("0123456789", 1));
            try {
                play_named(position, name);
            } catch (const std::invalid_argument& error) {
                throw std::invalid_argument(
                    fmt::format("move {}: {}", position.stones().size() + 1, error.what()));
            }
            word.remove_prefix(name.size());
        }
    }
}

Position parse_move_string(std::string_view text, BoardSize size) {
    Position position(size);
    play_move_string(position, text);
    return position;
}

std::string move_string(const Position& position) {
    std::string text;
    for (const Stone stone : position.stones()) text += cell_name(stone.cell, position.size());
    return text;
}

}  // namespace pentad
