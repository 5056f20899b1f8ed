#include "protocol/server/game.h"

#include <algorithm>
#include <string_view>

#include <doctest/doctest.h>

namespace pentad::server {
namespace {

/// Places stones along the top row: 'e' for the engine's, 'o' for the opponent's, 'x' for dead.
Color engine_color(std::string_view owners) {
    Game game({});
    for (int x = 0; const char owner : owners) {
        const Owner alive = owner == 'e' ? Owner::engine : Owner::opponent;
        game.place({{x++, 0}, owner == 'x' ? Owner::nobody : alive});
    }
    const Position position = game.position(Rule::renju);
    for (int x = 0; const char owner : owners) {
        const Cell cell(x++, 0);
        CHECK((position.at(cell) == position.side_to_move()) == (owner == 'e'));
        CHECK(std::ranges::count(position.dead_cells(), cell) == (owner == 'x' ? 1 : 0));
    }
    return position.side_to_move();
}

TEST_CASE("stone counts that fit a game give the colours, in any order") {
    for (const auto* owners : {"", "eo", "oe", "ooee"}) CHECK(engine_color(owners) == Color::black);
    for (const auto* owners : {"o", "oeo", "eoo"}) CHECK(engine_color(owners) == Color::white);
}

TEST_CASE("with any other counts black owns the first stone") {
    for (const auto* owners : {"e", "eoe", "eooo"}) CHECK(engine_color(owners) == Color::black);
    for (const auto* owners : {"oo", "oee"}) CHECK(engine_color(owners) == Color::white);
}

TEST_CASE("dead stones count as moves where the order fits a game") {
    for (const auto* owners : {"exexexexex", "xoxoxoxoxo", "xx"}) {
        CHECK(engine_color(owners) == Color::black);
    }
    for (const auto* owners : {"xexexexex", "oxoxoxoxoxo", "xxx"}) {
        CHECK(engine_color(owners) == Color::white);
    }
}

TEST_CASE("in any other order only the living stones count") {
    for (const auto* owners : {"eox", "xoex", "xee"}) CHECK(engine_color(owners) == Color::black);
    for (const auto* owners : {"ox", "xeoo", "xoo"}) CHECK(engine_color(owners) == Color::white);
}

}  // namespace
}  // namespace pentad::server
