#pragma once

#include <cmath>

#include "engine/core/score.h"

namespace pentad {

/// The expected result that a score stands for, from 0 to 1. A draw counts half.
[[nodiscard]] inline double winning_chance(Score score) {
    return 1 / (1 + std::exp(-static_cast<double>(score) / score_per_logit));
}

}  // namespace pentad
