#include "protocol/server/game.h"

#include <string_view>

#include <doctest/doctest.h>

namespace pentad::server {
namespace {

/// Places stones along the top row: 'e' for the engine's, 'o' for the opponent's.
Color engine_color(std::string_view owners) {
    Game game({});
    for (int x = 0; const char owner : owners) {
        game.place({{x++, 0}, owner == 'e' ? Owner::engine : Owner::opponent});
    }
    const Position position = game.position();
    for (int x = 0; const char owner : owners) {
        CHECK((position.at({x++, 0}) == position.side_to_move()) == (owner == 'e'));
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

}  // namespace
}  // namespace pentad::server
