#pragma once

#include <array>
#include <cstdint>

namespace pentad {

/// How many pairs of games gave a side 0, 1/2, 1, 1 1/2 and 2 points. The two games of a pair share
/// an opening and so are not independent; the pairs are.
using PairCounts = std::array<int, 5>;

/// Logistic Elo with its 95% interval. A score of 0% or 100% is infinite.
struct EloEstimate {
    double elo;
    double low;
    double high;
};

/// Needs at least one pair. The interval holds every strength that a likelihood-ratio test does not
/// reject, so it stays honest when the pairs are few or all alike.
[[nodiscard]] EloEstimate estimate_elo(const PairCounts& pairs);

/// A sequential test between two Elo differences, wrong 5% of the time either way.
struct Sprt {
    enum class Verdict : std::uint8_t { undecided, elo0, elo1 };

    /// ln(0.95 / 0.05): the log-likelihood ratio at which the test ends.
    static constexpr double bound = 2.944439;

    double elo0;
    double elo1;

    [[nodiscard]] double log_likelihood_ratio(const PairCounts& pairs) const;
    [[nodiscard]] Verdict verdict(const PairCounts& pairs) const;
};

}  // namespace pentad
