#pragma once

#include <optional>

#include "protocol/unlimited_time.h"

namespace pentad::server {

/// The engine's time for the rest of the game. It takes the manager's word when there is one, and
/// counts down by itself in between.
class GameClock {
public:
    /// INFO timeout_match. Zero means no limit.
    void set_game_time(Milliseconds time) { game_time_ = time; }
    /// INFO time_increment, which is credited after each move.
    void set_increment(Milliseconds time) { increment_ = time; }
    /// INFO time_left.
    void set_time_left(Milliseconds time);
    void charge(Clock::duration time);
    void new_game();

    /// Empty when there is no limit.
    [[nodiscard]] std::optional<Milliseconds> time_left() const;
    /// Puts the next search on this clock.
    void constrain(Limits& limits) const;

private:
    std::optional<Milliseconds> game_time_;
    Milliseconds increment_{0};
    std::optional<Milliseconds> reported_;
    /// Since the manager's last report, or else since the game began.
    std::optional<Clock::duration> spent_;
};

}  // namespace pentad::server
