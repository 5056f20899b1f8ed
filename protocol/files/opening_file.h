#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/position.h"

namespace pentad {

// Gomocup's opening lists hold one opening a line, black first, as x,y offsets from the centre:
// "0,0, 1,0, 1,3".

/// Plays one such line. Throws std::invalid_argument, naming the first bad stone.
void play_offsets(Position& position, std::string_view line);

/// Throws std::invalid_argument, naming the line and the cause, unless there is at least one
/// opening and each is an unfinished game on this board.
[[nodiscard]] std::vector<Position> parse_openings(std::string_view text, BoardSize size);

/// The same for a file, whose name it adds to the message.
[[nodiscard]] std::vector<Position> read_openings(const std::filesystem::path& path,
                                                  BoardSize size);

[[nodiscard]] std::string format_openings(std::span<const Position> openings);

}  // namespace pentad
