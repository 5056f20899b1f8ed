#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/engine.h"
#include "tools/train/game_log.h"

namespace pentad {

struct SelfplaySettings {
    Rule rule = Rule::freestyle;
    std::uint64_t nodes = 2500;
    /// Each game takes one of these at random, so a size that is listed twice comes twice as often.
    std::vector<BoardSize> sizes{{15, 15}, {15, 15}, {15, 15}, {15, 15}, {15, 15}, {20, 20},
                                 {20, 20}, {20, 20}, {20, 20}, {11, 11}, {17, 13}, {22, 22}};
    /// Null for the built-in one.
    std::shared_ptr<const Network> network{};
};

[[nodiscard]] Engine engine_for(const SelfplaySettings& settings);

/// A game from a balanced opening, then branches that leave it with a few unsearched moves. Most
/// positions that a search meets are of that kind, and good play alone would never show them.
using GameFamily = std::array<LoggedGame, 16>;

/// The seed decides the games, whatever the engine did before.
[[nodiscard]] GameFamily play_family(Engine& engine, const SelfplaySettings& settings,
                                     std::uint64_t seed);

struct GamePair {
    std::array<LoggedGame, 2> games;
    /// The first engine's wins less its losses.
    int lead;
};

/// Two engines play a balanced opening, once with each colour.
[[nodiscard]] GamePair play_pair(std::array<Engine, 2>& engines, const SelfplaySettings& settings,
                                 std::uint64_t seed);

}  // namespace pentad
