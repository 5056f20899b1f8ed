#include "engine/level.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include <doctest/doctest.h>

namespace pentad::test {
namespace {

Position position_after(std::initializer_list<const char*> names, Rule rule = Rule::freestyle) {
    Position position({}, rule);
    for (const char* name : names) position.play(parse_cell_name(name, {}).value());
    return position;
}

std::set<std::string> moves_over_seeds(const Position& position, int level) {
    Engine engine;
    std::set<std::string> moves;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        moves.insert(
            cell_name(think_at_level(engine, Level(level), seed, position, {}).move(), {}));
    }
    return moves;
}

TEST_CASE("there are ten levels") {
    CHECK(Level().is_full_strength());
    CHECK_THROWS_WITH(Level(0), "expected a level from 1 to 10, not 0");
    CHECK_THROWS_WITH(Level(11), "expected a level from 1 to 10, not 11");
}

TEST_CASE("even level 1 makes five and blocks a four") {
    Position position = position_after({"h8", "g8", "i8", "a1", "j8", "a3", "k8"});
    CHECK(moves_over_seeds(position, 1) == std::set<std::string>{"l8"});
    position.play({0, 0});
    CHECK(moves_over_seeds(position, 1) == std::set<std::string>{"l8"});
}

TEST_CASE("level 1 may overlook an open three, and level 4 does not") {
    const Position position = position_after({"h8", "h9", "i8", "j11", "j8"});
    const std::set<std::string> blocks{"g8", "k8"};
    CHECK_FALSE(std::ranges::includes(blocks, moves_over_seeds(position, 1)));
    CHECK(std::ranges::includes(blocks, moves_over_seeds(position, 4)));
}

TEST_CASE("a level's move follows from the seed, whatever was searched before") {
    const Position position = position_after({"h8", "h9", "j10"});
    CHECK(moves_over_seeds(position, 3).size() > 1);
    for (int level = 1; level <= 7; ++level) {
        Engine engine;
        const Report first = think_at_level(engine, Level(level), 5, position, {});
        const Report again = think_at_level(engine, Level(level), 5, position, {});
        CHECK(first.pv == again.pv);
        CHECK(first.nodes == again.nodes);
    }
}

TEST_CASE("low levels play legal moves near the stones under every rule") {
    Engine engine;
    for (const Rule rule : all_rules) {
        for (int level = 1; level <= 4; ++level) {
            Position position({13, 11}, rule);
            position.play({6, 5});
            while (!position.outcome()) {
                const Cell move = think_at_level(engine, Level(level), 1, position, {}).move();
                REQUIRE(position.is_legal(move));
                const bool is_near = std::ranges::any_of(position.stones(), [&](Stone stone) {
                    return std::abs(stone.cell.x() - move.x()) <= 2 &&
                           std::abs(stone.cell.y() - move.y()) <= 2;
                });
                CHECK((is_near || level == 4));  // Which searches on some moves.
                position.play(move);
            }
        }
    }
}

TEST_CASE("no level blocks a four with a foul") {
    const Position position =
        position_after({"f8", "g7", "g8", "f6", "h9", "e5", "h10", "d4", "c3", "a15"}, Rule::renju);
    REQUIRE(position.foul({parse_cell_name("h8", {}).value(), Color::black}));
    for (int level = 1; level <= 6; ++level) {
        CHECK_FALSE(moves_over_seeds(position, level).contains("h8"));
    }
}

}  // namespace
}  // namespace pentad::test
