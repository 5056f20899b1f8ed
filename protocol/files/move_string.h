#pragma once

#include <string>
#include <string_view>

#include "engine/core/position.h"

namespace pentad {

inline constexpr std::string_view move_separators = " \t\r\n,;";

/// Plays a move that came from outside. Throws std::invalid_argument with the reason, which reads
/// on from the move's `label`, if the cell is off the board or taken.
void play_checked(Position& position, int x, int y, std::string_view label);

/// The same for a cell's name, such as "h8".
void play_named(Position& position, std::string_view name);

/// The text after a leading number such as "12.", if it has one.
[[nodiscard]] std::string_view without_move_number(std::string_view text);

/// Plays moves such as "h8i9", "H8, I9" or "1. h8 i9". Throws std::invalid_argument, naming the
/// first bad move.
void play_move_string(Position& position, std::string_view text);

/// The same, from an empty board.
[[nodiscard]] Position parse_move_string(std::string_view text, BoardSize size);

[[nodiscard]] std::string move_string(const Position& position);

}  // namespace pentad
