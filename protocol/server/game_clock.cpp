#include "protocol/server/game_clock.h"

#include <algorithm>

namespace pentad::server {

void GameClock::set_time_left(Milliseconds time) {
    reported_ = time;
    spent_.reset();
}

void GameClock::charge(Clock::duration time) {
    spent_ = spent_.value_or(Clock::duration::zero()) + time - increment_;
}

void GameClock::new_game() {
    // A report that no move has used is about this game: Yixin-Board sends it before START.
    if (spent_) reported_.reset();
    spent_.reset();
}

std::optional<Milliseconds> GameClock::time_left() const {
    constexpr Milliseconds zero{0};
    const std::optional<Milliseconds> allowed = reported_ ? reported_ : game_time_;
    const bool is_untimed = game_time_ == zero && allowed == zero;
    if (!allowed || allowed >= unlimited_time || is_untimed) return std::nullopt;
    return *allowed - std::chrono::ceil<Milliseconds>(spent_.value_or(zero));
}

void GameClock::constrain(Limits& limits) const {
    limits.game_time_left = time_left();
    if (!limits.game_time_left || increment_ == Milliseconds::zero()) return;
    // The search plans with increments to come, but may spend only time that it already has.
    constexpr int increments_ahead = 15;
    const Milliseconds at_most = std::max(*limits.game_time_left / 2, Milliseconds::zero());
    limits.turn_time = std::min(limits.turn_time.value_or(at_most), at_most);
    *limits.game_time_left += increments_ahead * increment_;
}

}  // namespace pentad::server
