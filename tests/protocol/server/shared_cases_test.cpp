#include <algorithm>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "protocol/rule_code.h"
#include "tests/protocol/server/manager.h"
#include "tests/support/stone_sets.h"

namespace pentad::test {
namespace {

Cell engine_move(const Position& position) {
    Manager manager;
    CHECK(manager.ask(fmt::format("INFO max_node 20000\nINFO rule {}\nSTART {}",
                                  code_of(position.rule()), position.size().width)) == "OK");
    const Cell move = move_of(manager.ask(board_command(position)));
    REQUIRE(position.is_legal(move));
    return move;
}

TEST_CASE("Gomocup's entry test and reported positions" * doctest::skip(!has_shared_cases())) {
    for (const auto* file : {"gomocup_acceptance.txt", "reported.txt"}) {
        for (const StoneSet& set : read_stone_sets(file)) {
            CAPTURE(set.id);
            const Cell move = engine_move(set.position);
            if (set.notes.contains("forbidden")) {
                CHECK(std::ranges::count(set.notes.at("forbidden"), move) == 0);
            }
            if (set.verdict == "answers") continue;
            REQUIRE((set.verdict == "play" || set.verdict == "avoid"));
            CHECK(std::ranges::count(set.cells, move) == (set.verdict == "play" ? 1 : 0));
        }
    }
}

TEST_CASE("fives are played, and fouls are not" * doctest::skip(!has_shared_cases())) {
    for (const StoneSet& set : read_stone_sets("win_detection.txt")) {
        CAPTURE(set.id);
        const Position& position = set.position;
        const Color mover = position.side_to_move();
        const Cell move = engine_move(position);
        if (set.verdict == "wins") CHECK(position.wins({move, mover}));
    }
}

}  // namespace
}  // namespace pentad::test
