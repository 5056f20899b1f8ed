#pragma once

#include <cstdint>
#include <stop_token>

#include "engine/engine.h"

namespace pentad {

/// How well to play, from 1, which a beginner beats, to 10, which is the whole engine.
class Level {
public:
    static constexpr int lowest = 1;
    static constexpr int highest = 10;

    /// Throws std::invalid_argument for a number outside that range.
    explicit Level(int number = highest);

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_full_strength() const { return number_ == highest; }

    bool operator==(const Level&) const = default;

private:
    int number_;
};

/// `Engine::think` at a level. Below full strength it counts nodes, so that on one thread the move
/// follows from the position and the seeds alone, unless `limits` end the search sooner. `seed`
/// decides the level's lapses.
Report think_at_level(Engine& engine, Level level, std::uint64_t seed, const Position& position,
                      const Limits& limits, const Reporter& reporter = {},
                      const std::stop_token& stop = {});

}  // namespace pentad
