#include "tools/study/calibration.h"

#include <doctest/doctest.h>

#include "engine/chances.h"
#include "tests/error_of.h"

namespace pentad::test {
namespace {

TEST_CASE("calibration compares each score with its mover's result") {
    // After one opening stone, the first score is white's.
    const auto game = [](Outcome outcome) {
        return LoggedGame{
            {}, Rule::freestyle, outcome, {{0, 0}}, {{{1, 1}, 10}, {{2, 2}, win_in(9)}}};
    };
    const std::array games{game(Outcome::black_wins), game(Outcome::black_wins),
                           game(Outcome::white_wins), game(Outcome::draw)};
    const Calibration calibration = calibrate(games);
    const ChanceBand& even = calibration.bands[6];
    CHECK(even.name == "50-60%");
    CHECK(even.positions == 4);
    CHECK(even.predicted == doctest::Approx(winning_chance(10)));
    CHECK(even.actual == doctest::Approx(0.375));
    CHECK(even.margin == doctest::Approx(1.96 * std::sqrt(0.6875) / 4));
    CHECK(calibration.bands.back().actual == doctest::Approx(0.625));
    CHECK(calibration.mean_gap == doctest::Approx(even.predicted - even.actual));
    CHECK(calibration.even_brier_score == doctest::Approx(0.1875));
    CHECK(calibration.best_brier_score <= calibration.brier_score);
    CHECK(error_of([] { return calibrate({}); }) == "the games hold no winning chances");
}

}  // namespace
}  // namespace pentad::test
