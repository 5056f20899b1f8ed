#include "protocol/files/opening_file.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "protocol/files/file.h"
#include "protocol/files/move_string.h"
#include "protocol/text.h"

namespace pentad {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{4} << 20U;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view separators = ",; \t\r";

int parse_offset(std::string_view text) {
    const auto offset = parse_number<std::int16_t>(text);
    if (!offset) {
        throw std::invalid_argument(
            fmt::format("'{}' is not an offset; expected a line such as 0,0, 1,-1", excerpt(text)));
    }
    return *offset;
}

Position parse_opening(std::span<const std::string_view> fields, BoardSize size) {
    Position position(size);
    for (std::size_t i = 0; i < fields.size(); i += 2) {
        const int dx = parse_offset(fields[i]);
        if (i + 1 == fields.size()) throw std::invalid_argument("the last stone has no y offset");
        const int dy = parse_offset(fields[i + 1]);
        play_checked(position, size.centre().x() + dx, size.centre().y() + dy,
                     fmt::format("{},{}", dx, dy));
    }
    if (position.outcome()) throw std::invalid_argument("the game is already over");
    return position;
}

}  // namespace

std::vector<Position> parse_openings(std::string_view text, BoardSize size) {
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    std::vector<Position> openings;
    for (int number = 1; !text.empty(); ++number) {
        // A lone CR ends a line too, or such a file would read as one long opening.
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));

        const std::vector<std::string_view> fields = split(line, separators);
        if (fields.empty()) continue;
        try {
            openings.push_back(parse_opening(fields, size));
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(fmt::format("line {}: {}", number, error.what()));
        }
    }
    if (openings.empty()) throw std::invalid_argument("there are no openings");
    return openings;
}

std::vector<Position> read_openings(const std::filesystem::path& path, BoardSize size) {
    try {
        return parse_openings(read_file(path, max_file_bytes), size);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(fmt::format("{}: {}", path.string(), error.what()));
    }
}

std::string format_openings(std::span<const Position> openings) {
    std::string text;
    for (const Position& opening : openings) {
        const Cell centre = opening.size().centre();
        std::string_view separator;
        for (const Stone stone : opening.stones()) {
            text += fmt::format("{}{},{}", separator, stone.cell.x() - centre.x(),
                                stone.cell.y() - centre.y());
            separator = ", ";
        }
        text += '\n';
    }
    return text;
}

}  // namespace pentad
