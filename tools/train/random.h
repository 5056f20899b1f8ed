#pragma once

#include <random>

namespace pentad {

using Random = std::mt19937_64;

/// From `low` to `high`, both included.
[[nodiscard]] inline int between(Random& random, int low, int high) {
    return std::uniform_int_distribution(low, high)(random);
}

}  // namespace pentad
