#include "protocol/server/settings.h"

#include <limits>
#include <stdexcept>

#include <doctest/doctest.h>

namespace pentad::server {
namespace {

using namespace std::chrono_literals;

Limits limits_after(std::initializer_list<command::Info> infos) {
    Engine engine;
    Settings settings;
    for (const command::Info& info : infos) settings.apply(info, engine);
    return settings.limits({});
}

TEST_CASE("without any limit a move takes the default turn time") {
    const Limits limits = limits_after({{"max_node", "-1"}, {"max_depth", "0"}});
    CHECK(limits.turn_time == Settings::default_turn_time);
    CHECK_FALSE(limits.game_time_left);
    CHECK_FALSE(limits.nodes);
    CHECK_FALSE(limits.depth);
}

TEST_CASE("a node or depth limit removes the default clock, but not one that was sent") {
    CHECK_FALSE(limits_after({{"max_node", "5"}}).turn_time);
    CHECK_FALSE(limits_after({{"max_depth", "5"}}).turn_time);
    const Limits limits = limits_after(
        {{"timeout_turn", "40"}, {"timeout_match", "2000"}, {"max_node", "5"}, {"max_depth", "6"}});
    CHECK(limits.turn_time == 40ms);
    CHECK(limits.game_time_left == 2000ms);
    CHECK(limits.nodes == 5);
    CHECK(limits.depth == 6);
}

TEST_CASE("an increment adds to the plan, but a move gets at most half of the time in hand") {
    const Limits limits = limits_after({{"time_left", "1000"}, {"time_increment", "2000"}});
    CHECK(limits.game_time_left == 31000ms);
    CHECK(limits.turn_time == 500ms);
    CHECK(limits_after({{"time_left", "-5"}, {"time_increment", "2000"}}).turn_time == 0ms);
    CHECK_FALSE(limits_after({{"time_increment", "2000"}}).game_time_left);
}

TEST_CASE("each rule has its number, with or without the continuous bit") {
    Engine engine;
    Settings settings;
    for (const auto& [code, rule] :
         {std::pair{1, Rule::standard}, std::pair{4, Rule::renju}, std::pair{8, Rule::caro6},
          std::pair{9, Rule::caro}, std::pair{0, Rule::freestyle}}) {
        for (const int continuous : {2, 0}) {
            settings.apply({"rule", std::to_string(code + continuous)}, engine);
            CHECK(settings.rule() == rule);
            CHECK_NOTHROW(settings.require_playable());
        }
    }
}

TEST_CASE("a number that overflows is clamped") {
    const std::string huge(30, '9');
    CHECK(limits_after({{"timeout_turn", huge}}).turn_time == unlimited_time);
    CHECK(limits_after({{"timeout_turn", "-" + huge}}).turn_time == 0ms);
    CHECK_FALSE(limits_after({{"time_left", huge}}).game_time_left);
    CHECK(limits_after({{"time_left", "-" + huge}}).game_time_left < 0ms);
    CHECK(limits_after({{"max_depth", huge}}).depth == std::numeric_limits<int>::max());
}

TEST_CASE("a malformed value changes nothing") {
    Engine engine;
    Settings settings;
    settings.apply({"timeout_turn", "40"}, engine);
    for (const auto* value : {"", "x", "5x", "5 5", "0.5", "-"}) {
        CHECK_THROWS_AS(settings.apply({"timeout_turn", value}, engine), std::invalid_argument);
    }
    CHECK_THROWS_AS(settings.apply({"timeout_turn", "0", true}, engine), std::invalid_argument);
    CHECK(settings.limits({}).turn_time == 40ms);
}

}  // namespace
}  // namespace pentad::server
