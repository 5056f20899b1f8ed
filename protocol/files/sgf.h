#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "engine/core/position.h"
#include "engine/search/limits.h"

namespace pentad {

struct GameRecord {
    int number = 1;
    std::string event{};
    std::chrono::system_clock::time_point date{};
    std::string black{};
    std::string white{};
    Position position{};
    /// For the last stones of the position. Those before them are the opening.
    std::vector<Milliseconds> move_times{};
    Outcome outcome = Outcome::draw;
    std::string reason{};
};

/// One line of SGF for Gomoku, GM[4]. A file of several games is such lines joined.
[[nodiscard]] std::string format_sgf(const GameRecord& game);

}  // namespace pentad
