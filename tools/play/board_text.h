#pragma once

#include <string>

#include "engine/core/position.h"

namespace pentad {

[[nodiscard]] constexpr char symbol_of(Color color) {
    return color == Color::black ? 'X' : 'O';
}

/// The board as players draw it, with row 1 at the bottom and the last stone in parentheses.
[[nodiscard]] std::string board_text(const Position& position);

}  // namespace pentad
