#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/engine.h"
#include "tools/train/game_log.h"

namespace pentad {

struct SelfplaySettings {
    Rule rule = Rule::freestyle;
    std::uint64_t nodes = 4000;
    /// Each game takes one of these at random, so a size that is listed twice comes twice as often.
    std::vector<BoardSize> sizes{{15, 15}, {15, 15}, {15, 15}, {15, 15}, {15, 15}, {20, 20},
                                 {20, 20}, {20, 20}, {20, 20}, {11, 11}, {17, 13}, {22, 22}};
};

/// A game from a balanced opening, and one that leaves it with a random move: a search meets many
/// positions that good play avoids. The seed decides both, whatever the engine did before.
[[nodiscard]] std::array<LoggedGame, 2> play_game_and_variation(Engine& engine,
                                                                const SelfplaySettings& settings,
                                                                std::uint64_t seed);

}  // namespace pentad
