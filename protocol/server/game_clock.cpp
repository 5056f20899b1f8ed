#include "protocol/server/game_clock.h"

namespace pentad::server {

void GameClock::set_time_left(Milliseconds time) {
    reported_ = time;
    spent_.reset();
}

void GameClock::charge(Clock::duration time) {
    spent_ = spent_.value_or(Clock::duration::zero()) + time;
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

}  // namespace pentad::server
