#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "engine/core/cell_set.h"

namespace pentad {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

/// What one search may spend. It ends at the first limit that it meets.
struct Limits {
    /// When the move was asked for: both clocks run from here.
    Clock::time_point start = Clock::now();
    /// The most that this move may take. Zero means move at once.
    std::optional<Milliseconds> turn_time{};
    /// What is left for all our remaining moves. Zero or less means move at once.
    std::optional<Milliseconds> game_time_left{};
    std::optional<std::uint64_t> nodes{};
    std::optional<int> depth{};
    /// The only moves to consider, of which one must be legal. The score is then the best of those.
    std::optional<CellSet> moves{};
    /// Continues the work of the searches before it: what they stored does not age, and the table
    /// grows for them all.
    bool is_follow_up = false;
    /// Searches even an empty board, whose centre it would otherwise take without a score.
    bool needs_score = false;
};

}  // namespace pentad
