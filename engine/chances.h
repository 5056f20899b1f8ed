#pragma once

#include <cmath>

#include "engine/core/score.h"

namespace pentad {

/// A search is surer of itself than games bear out, so this is more than `score_per_logit`. It is
/// what `pentad calibrate` finds.
inline constexpr Score searched_score_per_logit = 220;

/// The expected result that a score stands for, from 0 to 1, at that many points a unit of
/// log-odds.
[[nodiscard]] inline double expected_result(Score score, Score scale) {
    return 1 / (1 + std::exp(-static_cast<double>(score) / scale));
}

/// The result to expect after a search has given that score. A draw counts half.
[[nodiscard]] inline double winning_chance(Score score) {
    return expected_result(score, searched_score_per_logit);
}

}  // namespace pentad
