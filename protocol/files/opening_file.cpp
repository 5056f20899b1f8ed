#include "protocol/files/opening_file.h"

#include <stdexcept>

#include <fmt/core.h>

#include "protocol/files/file.h"
#include "protocol/files/move_string.h"
#include "protocol/files/text_lines.h"
#include "protocol/text.h"

namespace pentad {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{4} << 20U;
constexpr std::string_view separators = ",; \t\r";

int parse_offset(std::string_view text) {
    const auto offset = parse_number<std::int16_t>(text);
    if (!offset) {
        throw std::invalid_argument(
            fmt::format("'{}' is not an offset; expected a line such as 0,0, 1,-1", excerpt(text)));
    }
    return *offset;
}

}  // namespace

void play_offsets(Position& position, std::string_view line) {
    const std::vector<std::string_view> fields = split(line, separators);
    const BoardSize size = position.size();
    for (std::size_t i = 0; i < fields.size(); i += 2) {
        const int dx = parse_offset(fields[i]);
        if (i + 1 == fields.size()) throw std::invalid_argument("the last stone has no y offset");
        const int dy = parse_offset(fields[i + 1]);
        play_checked(position, size.centre().x() + dx, size.centre().y() + dy,
                     fmt::format("{},{}", dx, dy));
    }
}

std::vector<Position> parse_openings(std::string_view text, BoardSize size) {
    std::vector<Position> openings;
    for_each_line_of(text, [&](std::string_view line, int /*number*/) {
        Position position(size);
        play_offsets(position, line);
        if (position.outcome()) throw std::invalid_argument("the game is already over");
        if (!position.stones().empty()) openings.push_back(std::move(position));
    });
    if (openings.empty()) throw std::invalid_argument("there are no openings");
    return openings;
}

std::vector<Position> read_openings(const std::filesystem::path& path, BoardSize size) {
    return parse_file(path, max_file_bytes,
                      [&](std::string_view text) { return parse_openings(text, size); });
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
