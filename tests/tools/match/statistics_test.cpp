#include "tools/match/statistics.h"

#include <cmath>
#include <random>

#include <doctest/doctest.h>

namespace pentad::test {
namespace {

using doctest::Approx;

TEST_CASE("with many pairs the interval agrees with the normal approximation") {
    // The mean is 0.575 and the variance of a pair 0.081875.
    const EloEstimate estimate = estimate_elo({500, 2000, 3500, 2000, 2000});
    CHECK(estimate.elo == Approx(52.51).epsilon(0.001));
    CHECK(estimate.low == Approx(48.53).epsilon(0.001));
    CHECK(estimate.high == Approx(56.51).epsilon(0.001));
}

TEST_CASE("few or identical pairs do not give certainty") {
    const EloEstimate level = estimate_elo({0, 0, 10, 0, 0});
    CHECK(level.elo == Approx(0));
    CHECK(level.high > 30);
    CHECK(level.low == Approx(-level.high));

    const EloEstimate sweep = estimate_elo({0, 0, 0, 0, 10});
    CHECK(std::isinf(sweep.elo));
    CHECK(std::isinf(sweep.high));
    CHECK(sweep.low == Approx(270).epsilon(0.01));  // Where score^10 is exp(-1.92).

    const Sprt sprt{.elo0 = 0, .elo1 = 20};
    CHECK(sprt.verdict({}) == Sprt::Verdict::undecided);
    CHECK(sprt.verdict({0, 0, 0, 0, 10}) == Sprt::Verdict::undecided);
}

TEST_CASE("an SPRT is wrong about one time in twenty") {
    const Sprt sprt{.elo0 = 0, .elo1 = 70.4};  // Scores of 50% and 60%.
    std::mt19937 random(1);
    const auto passes_of_200 = [&](unsigned win_percent) {
        int passes = 0;
        for (int run = 0; run < 200; ++run) {
            PairCounts pairs{};
            while (sprt.verdict(pairs) == Sprt::Verdict::undecided) {
                std::size_t half_points = 0;
                for (int game = 0; game < 2; ++game) {
                    if (random() % 100 < win_percent) half_points += 2;
                }
                ++pairs[half_points];
            }
            if (sprt.verdict(pairs) == Sprt::Verdict::elo1) ++passes;
        }
        return passes;
    };
    CHECK(passes_of_200(50) < 20);
    CHECK(passes_of_200(60) > 180);
}

}  // namespace
}  // namespace pentad::test
