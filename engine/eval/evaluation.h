#pragma once

#include <algorithm>

#include "engine/core/score.h"
#include "engine/eval/kernels.h"

namespace pentad {

/// How far a search is expected to move a score one way. It is kept in quarters of a doubling,
/// which a table stores in five bits.
struct Doubt {
    static constexpr int max_level = 31;
    /// The lowest level is this many halvings of a logit.
    static constexpr int halvings = 6;

    int level = 0;

    [[nodiscard]] static constexpr Doubt from_logit(Logit log2) {
        return {std::clamp((log2 >> (activation_bits - 2)) + 4 * halvings, 0, max_level)};
    }
    [[nodiscard]] constexpr Score points() const {
        return score_per_logit * (4 + level % 4) << level / 4 >> (halvings + 2);
    }
};

/// What the network says of a position, for the side to move.
struct Evaluation {
    /// All scores beyond this are equal, so that a search looks for a proof, not a higher one.
    static constexpr Score decisive = 1400;

    Score score = draw_score;
    Doubt fall{};
    Doubt rise{};
};

}  // namespace pentad
