#include "protocol/server/game_clock.h"

#include <doctest/doctest.h>

namespace pentad::server {
namespace {

using namespace std::chrono_literals;

TEST_CASE("the game clock counts down by itself, and starts afresh with each game") {
    GameClock clock;
    CHECK_FALSE(clock.time_left());
    clock.set_game_time(2000ms);
    clock.charge(300ms);
    clock.charge(500us);
    CHECK(clock.time_left() == 1699ms);
    clock.new_game();
    CHECK(clock.time_left() == 2000ms);
}

TEST_CASE("the manager's time_left replaces our own count") {
    GameClock clock;
    clock.set_game_time(2000ms);
    clock.charge(300ms);
    clock.set_time_left(2500ms);
    CHECK(clock.time_left() == 2500ms);

    SUBCASE("and runs on into the negative") {
        clock.charge(2600ms);
        CHECK(clock.time_left() == -100ms);
    }
    SUBCASE("and ends with the game that used it") {
        clock.charge(1ms);
        clock.new_game();
        CHECK(clock.time_left() == 2000ms);
    }
    SUBCASE("and may come before START") {
        clock.new_game();
        CHECK(clock.time_left() == 2500ms);
    }
    SUBCASE("even when it is zero") {
        clock.set_time_left(0ms);
        CHECK(clock.time_left() == 0ms);
    }
}

TEST_CASE("timeout_match 0 and time_left 2147483647 mean no limit") {
    GameClock clock;
    clock.set_game_time(0ms);
    clock.charge(5s);
    CHECK_FALSE(clock.time_left());
    clock.set_time_left(unlimited_time);
    clock.charge(5s);
    CHECK_FALSE(clock.time_left());
    clock.set_time_left(0ms);
    CHECK_FALSE(clock.time_left());
    clock.set_time_left(-1ms);
    CHECK(clock.time_left() == -1ms);
}

}  // namespace
}  // namespace pentad::server
