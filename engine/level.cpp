#include "engine/level.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/core.h>

#include "engine/instinct.h"

namespace pentad {
namespace {

struct Habits {
    /// On how many moves in a hundred it searches. It plays the others on instinct.
    int search_percent;
    std::uint64_t nodes;
    Instinct instinct;
};

/// Set so that the steps are about even. docs/play.md has the measurements.
constexpr std::array<Habits, Level::highest - 1> ladder{{
    {0, 0, {.whim = 120, .alert_percent = 50}},
    {0, 0, {.whim = 78, .alert_percent = 88}},
    {0, 0, {.whim = 45}},
    {35, 200, {.whim = 15}},
    {80, 250, {.whim = 15}},
    {100, 400, {}},
    {100, 2'000, {}},
    {100, 10'000, {}},
    {100, 60'000, {}},
}};

}  // namespace

Level::Level(int number) : number_(number) {
    if (number < lowest || number > highest) {
        throw std::invalid_argument(
            fmt::format("expected a level from {} to {}, not {}", lowest, highest, number));
    }
}

Report think_at_level(Engine& engine, Level level, std::uint64_t seed, const Position& position,
                      const Limits& limits, const Reporter& reporter, const std::stop_token& stop) {
    if (level.is_full_strength()) return engine.think(position, limits, reporter, stop);
    const Habits& habits = ladder[level.number() - Level::lowest];
    Dice dice(seed, position);
    if (!dice.chance(habits.search_percent)) {
        Report report = play_on_instinct(position, habits.instinct, dice);
        report.time = Clock::now() - limits.start;
        if (reporter) reporter(report);
        return report;
    }
    Limits capped = limits;
    capped.nodes = std::min(limits.nodes.value_or(habits.nodes), habits.nodes);
    engine.new_game();  // What earlier searches left behind would make it stronger by chance.
    return engine.think(position, capped, reporter, stop);
}

}  // namespace pentad
