#include <algorithm>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/protocol/server/manager.h"
#include "tests/support/stone_sets.h"

namespace pentad::test {
namespace {

Cell engine_move(const Position& position) {
    Manager manager;
    CHECK(manager.ask(fmt::format("INFO max_node 20000\nSTART {}", position.size().width)) == "OK");
    const Cell move = move_of(manager.ask(board_command(position)));
    REQUIRE(position.is_free(move));
    return move;
}

TEST_CASE("Gomocup's entry test and reported positions" * doctest::skip(!has_shared_cases())) {
    for (const auto* file : {"gomocup_acceptance.txt", "reported.txt"}) {
        const std::vector<StoneSet> cases = read_stone_sets(file);
        REQUIRE_FALSE(cases.empty());
        for (const StoneSet& set : cases) {
            if (set.position.rule() != Rule::freestyle) continue;
            CAPTURE(set.id);
            const Cell move = engine_move(set.position);
            if (set.verdict == "answers") continue;
            REQUIRE((set.verdict == "play" || set.verdict == "avoid"));
            CHECK(std::ranges::count(set.cells, move) == (set.verdict == "play" ? 1 : 0));
        }
    }
}

TEST_CASE("fives are recognised and played" * doctest::skip(!has_shared_cases())) {
    const std::vector<StoneSet> cases = read_stone_sets("win_detection.txt");
    REQUIRE_FALSE(cases.empty());
    for (const StoneSet& set : cases) {
        if (set.position.rule() != Rule::freestyle) continue;
        CAPTURE(set.id);
        const Position& position = set.position;
        const Color mover = position.side_to_move();
        CHECK(position.wins({set.cells.at(0), mover}) == (set.verdict == "wins"));
        if (set.verdict == "wins") CHECK(position.wins({engine_move(position), mover}));
    }
}

}  // namespace
}  // namespace pentad::test
