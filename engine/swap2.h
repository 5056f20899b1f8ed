#pragma once

#include <cstdint>
#include <stop_token>
#include <vector>

#include "engine/engine.h"

namespace pentad {

/// One turn of the Swap2 opening. The stones are played in order, and so in alternating colours.
struct Swap2Turn {
    /// None takes black, and one takes white. Two or three leave the choice to the opponent.
    std::vector<Cell> moves;
    /// For white, who is to move: in the position offered, or else in the one that was judged.
    Score score = draw_score;
    std::uint64_t nodes = 0;
};

/// On an empty board, offers three balanced stones. Given three, takes the better colour, or adds
/// two balanced stones if neither is clearly better. Given five, takes the better colour.
///
/// `limits` and `stop` cover the whole turn. The stones that it tries follow from `seed`; with 0
/// and no node limit they differ on every call. Throws std::invalid_argument for any other number
/// of stones, and for dead ones.
[[nodiscard]] Swap2Turn play_swap2(Engine& engine, const Position& position, const Limits& limits,
                                   std::uint64_t seed = 0, const std::stop_token& stop = {});

}  // namespace pentad
