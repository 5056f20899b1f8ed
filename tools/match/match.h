#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "tools/match/referee.h"

namespace pentad {

/// The two programs of a match. Scores are always A's.
enum class Side : std::uint8_t { a, b };

inline constexpr std::array both_sides{Side::a, Side::b};

[[nodiscard]] constexpr std::size_t index_of(Side side) {
    return static_cast<std::size_t>(side);
}

[[nodiscard]] constexpr std::string_view name_of(Side side) {
    return side == Side::a ? "A" : "B";
}

struct MatchSettings {
    std::array<EngineSettings, 2> engines{};
    /// At least one. Each pair of games takes the next, with its size and rule, starting over
    /// after the last.
    std::vector<Position> openings{};
    int games = 0;
    int concurrency = 1;
    std::optional<int> draw_after{};
};

struct MatchGame {
    /// From 0. Games 2n and 2n + 1 are a pair, and A is black in the first.
    int index = 0;
    RefereedGame game{};
    std::array<std::optional<std::uint64_t>, 2> peak_memory{};

    [[nodiscard]] int pair() const { return index / 2; }
    [[nodiscard]] Side side_playing(Color color) const {
        return (color == Color::black) == (index % 2 == 0) ? Side::a : Side::b;
    }
};

/// Plays the games and passes each to `on_game` as it ends, one call at a time, until `stop` drops
/// the rest. Throws std::runtime_error if an engine cannot be started at all, and whatever
/// `on_game` throws.
void play_match(const MatchSettings& settings, const std::function<void(const MatchGame&)>& on_game,
                std::stop_source stop);

}  // namespace pentad
