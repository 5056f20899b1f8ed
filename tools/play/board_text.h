#pragma once

#include <map>
#include <string>

#include "engine/core/position.h"

namespace pentad::play {

[[nodiscard]] constexpr char symbol_of(Color color) {
    return color == Color::black ? 'X' : 'O';
}

/// A stone's symbol, # where renju forbids the next stone, or else a dot.
[[nodiscard]] char symbol_at(const Position& position, Cell cell);

/// Letters to show on free cells.
using CellLetters = std::map<Cell, char>;

/// The board as players draw it, with row 1 at the bottom and the last stone in parentheses.
[[nodiscard]] std::string board_text(const Position& position, const CellLetters& marks = {});

}  // namespace pentad::play
