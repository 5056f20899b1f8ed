#include "tools/train/spsa.h"

#include <cstdlib>

#include <doctest/doctest.h>

#include "tests/error_of.h"
#include "tools/train/selfplay.h"

namespace pentad {

TEST_CASE("every constant starts within its range") {
    for (const Tunable& tunable : tunables) {
        CAPTURE(tunable.name);
        CHECK(Tuning{}.*tunable.member >= tunable.low);
        CHECK(Tuning{}.*tunable.member <= tunable.high);
    }
}

TEST_CASE("SPSA finds the value that wins") {
    constexpr int best = 900;
    Spsa spsa;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const auto [first, second] = spsa.rivals(seed);
        const int edge = std::abs(second.gap_base - best) - std::abs(first.gap_base - best);
        spsa.learn(seed, edge > 0 ? 1 : -1, 0.02);
    }
    CHECK(std::abs(spsa.tuning().gap_base - best) < 10);
    CHECK(Spsa::from_text(spsa.text()).text() == spsa.text());
}

TEST_CASE("a tuning file may be typed by hand, and a bad line is named") {
    const Spsa spsa = Spsa::from_text("\r\n  GAP_base \t700\r\n");
    CHECK(spsa.tuning().gap_base == 700);
    CHECK(spsa.tuning().gap_per_ply == Tuning{}.gap_per_ply);
    const auto error = [](const char* text) {
        return test::error_of([&] { (void)Spsa::from_text(text); });
    };
    CHECK(error("pairs 1\nluck 3") == "line 2: no constant 'luck'");
    CHECK(error("gap_base nan").starts_with("line 1: expected gap_base from"));
    CHECK(error("gap_base 99999").starts_with("line 1: expected gap_base from"));
    CHECK(error("pairs -1") == "line 1: expected a whole number of pairs");
    CHECK(error("gap_base") == "line 1: expected a name and a number");
}

TEST_CASE("equal engines tie every pair, and constants at their bounds still play") {
    const SelfplaySettings settings{.nodes = 300, .sizes = {{12, 12}}};
    std::array<Engine, 2> engines;
    const GamePair equal = play_pair(engines, settings, 1);
    CHECK(equal.lead == 0);
    CHECK(equal.games[0] == equal.games[1]);

    std::array<Tuning, 2> extremes;
    for (const Tunable& tunable : tunables) {
        extremes[0].*tunable.member = tunable.low;
        extremes[1].*tunable.member = tunable.high;
    }
    engines[0].set_tuning(extremes[0]);
    engines[1].set_tuning(extremes[1]);
    const GamePair unequal = play_pair(engines, settings, 1);
    CHECK(unequal.games[0] != unequal.games[1]);
}

}  // namespace pentad
