#include "engine/search/time_plan.h"

#include <algorithm>

namespace pentad {
namespace {

using namespace std::chrono_literals;

/// Left unused for pipes, polling managers and a busy machine.
constexpr Clock::duration safety_margin = 27ms;
/// What even an instant move may be charged.
constexpr Clock::duration cost_of_a_move = 2ms;
constexpr int turn_percent = 92;
/// Most games are decided within this many more of our moves.
constexpr int expected_moves = 20;
constexpr int longest_move_divisor = 5;
/// Longer than any game, and short enough to count in nanoseconds.
constexpr Milliseconds longest_limit = 24h * 365;

Clock::duration bounded(Milliseconds limit) {
    return std::clamp(limit, 0ms, longest_limit);
}

}  // namespace

std::optional<TimePlan> plan_time(const Limits& limits, int empty_cells) {
    if (!limits.turn_time && !limits.game_time_left) return std::nullopt;
    const Clock::duration turn = bounded(limits.turn_time.value_or(longest_limit));
    const Clock::duration for_turn = std::min(turn / 100 * turn_percent, turn - safety_margin);

    const int own_moves = (empty_cells + 1) / 2;
    const Clock::duration spare = bounded(limits.game_time_left.value_or(longest_limit)) -
                                  safety_margin - cost_of_a_move * own_moves;
    const auto capped = [&](Clock::duration time) {
        return std::max(std::min(time, for_turn), Clock::duration::zero());
    };
    const Clock::duration maximum = capped(spare / longest_move_divisor);
    const Clock::duration target = spare / std::clamp(own_moves, 1, expected_moves);
    // With time to spare on the game clock, nothing is gained by stopping early.
    return TimePlan{.target = target >= maximum ? maximum * expected_moves : capped(target),
                    .maximum = maximum};
}

}  // namespace pentad
