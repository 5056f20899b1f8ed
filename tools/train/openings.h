#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/engine.h"
#include "tools/train/random.h"

namespace pentad {

/// A position is balanced if a search of that many nodes scores it within the margin.
struct Balance {
    std::uint64_t nodes;
    Score margin;
};

/// No opening serves both, so a match never starts from one that was learned.
enum class Purpose : std::uint8_t { learning, testing };

/// A cluster of random stones, in the open or at an edge, that `engine` finds balanced. The margin
/// widens slowly while there is none, so that a poor network or a tiny board cannot stall it.
[[nodiscard]] Position balanced_opening(BoardSize size, Rule rule, Purpose purpose, Balance balance,
                                        Engine& engine, Random& random);

/// Openings for matches, no two alike under the board's symmetries. `progress` gets the number so
/// far. Throws std::runtime_error if the board has too few.
[[nodiscard]] std::vector<Position> balanced_openings(
    BoardSize size, int count, std::uint64_t seed, Rule rule = Rule::freestyle,
    const std::function<void(int)>& progress = {});

}  // namespace pentad
