#include "engine/search/time_plan.h"

#include <doctest/doctest.h>

namespace pentad {
namespace {

using namespace std::chrono_literals;

TimePlan plan(std::optional<Milliseconds> turn, std::optional<Milliseconds> game, int empty = 200) {
    return plan_time({.turn_time = turn, .game_time_left = game}, empty)
        .value_or(TimePlan{-1ms, -1ms});
}

}  // namespace

TEST_CASE("without a clock there is no plan") {
    CHECK_FALSE(plan_time({.nodes = 1000}, 200));
}

TEST_CASE("an ample game clock allows about 90% of the turn, but never its last 25 ms") {
    for (const Milliseconds turn : {40ms, 200ms, 1000ms, 300'000ms}) {
        const TimePlan ample = plan(turn, Milliseconds::max());
        CHECK(ample.maximum <= turn - 25ms);
        CHECK(ample.maximum >= std::min(turn * 9 / 10, turn - 30ms));
        CHECK(ample.target > 2 * ample.maximum);
    }
}

TEST_CASE("no time left means move at once") {
    CHECK(plan(0ms, {}).maximum == 0ms);
    CHECK(plan(5000ms, -300ms).maximum == 0ms);
    CHECK(plan({}, Milliseconds::min()).maximum == 0ms);
}

TEST_CASE("the game clock lasts to a full board, even if every move takes its maximum") {
    for (Milliseconds left : {2000ms, 120'000ms}) {
        for (int empty = 484; empty > 0; empty -= 2) {
            left -= std::chrono::ceil<Milliseconds>(plan({}, left, empty).maximum) + 1ms;
        }
        CHECK(left > 0ms);
    }
}

}  // namespace pentad
