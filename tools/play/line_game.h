#pragma once

#include <functional>
#include <iosfwd>
#include <optional>

#include "engine/core/position.h"

namespace pentad {

/// Chooses a free cell for the side to move.
using Opponent = std::function<Cell(const Position&)>;

/// Plays a game against a person, who types one line at a time. Empty if they quit or the input
/// ends first.
std::optional<Outcome> play_line_game(Position position, Color human, const Opponent& opponent,
                                      std::istream& input, std::ostream& output);

}  // namespace pentad
