#include "tools/match/statistics.h"

#include <cmath>
#include <limits>

namespace pentad {
namespace {

constexpr double elo_per_decade = 400;
/// Half the 95% quantile of chi-squared with one degree of freedom.
constexpr double interval_likelihood_drop = 1.920729;

double score_of_elo(double elo) {
    return 1 / (1 + std::pow(10.0, -elo / elo_per_decade));
}

double elo_of_score(double score) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (score <= 0) return -infinity;
    if (score >= 1) return infinity;
    return elo_per_decade * std::log10(score / (1 - score));
}

/// The sum over all pairs of `term(score)`, with each pair's score from 0 to 1.
double sum_over(const PairCounts& pairs, const auto& term) {
    double sum = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (pairs[i] > 0) sum += pairs[i] * term(static_cast<double>(i) / 4);
    }
    return sum;
}

/// The point between `inside` and `outside` at which `holds` stops being true.
double bisect(double inside, double outside, const auto& holds) {
    constexpr int steps = 40;
    for (int step = 0; step < steps; ++step) {
        const double middle = (inside + outside) / 2;
        (holds(middle) ? inside : outside) = middle;
    }
    return (inside + outside) / 2;
}

/// The log-likelihood of the best-fitting distribution with this mean, less that of the observed
/// one. That distribution divides each observed frequency by 1 + tilt * (score - mean), where the
/// tilt is a Lagrange multiplier.
double log_likelihood(const PairCounts& pairs, double mean) {
    const double tilt = bisect(-1 / (1 - mean), 1 / mean, [&](double trial) {
        const auto pull = [&](double score) {
            return (score - mean) / (1 + trial * (score - mean));
        };
        return sum_over(pairs, pull) > 0;
    });
    return -sum_over(pairs, [&](double score) { return std::log1p(tilt * (score - mean)); });
}

}  // namespace

EloEstimate estimate_elo(const PairCounts& pairs) {
    const double mean = sum_over(pairs, [](double score) { return score; }) /
                        sum_over(pairs, [](double) { return 1.0; });
    const auto limit_towards = [&](double extreme) {
        if (mean == extreme) return elo_of_score(extreme);
        return elo_of_score(bisect(mean, extreme, [&](double score) {
            return log_likelihood(pairs, score) > -interval_likelihood_drop;
        }));
    };
    return {.elo = elo_of_score(mean), .low = limit_towards(0), .high = limit_towards(1)};
}

double Sprt::log_likelihood_ratio(const PairCounts& pairs) const {
    return log_likelihood(pairs, score_of_elo(elo1)) - log_likelihood(pairs, score_of_elo(elo0));
}

Sprt::Verdict Sprt::verdict(const PairCounts& pairs) const {
    const double ratio = log_likelihood_ratio(pairs);
    if (std::abs(ratio) < bound) return Verdict::undecided;
    return ratio > 0 ? Verdict::elo1 : Verdict::elo0;
}

}  // namespace pentad
