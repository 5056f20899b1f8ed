#include <algorithm>

#include <doctest/doctest.h>

#include "engine/core/position.h"
#include "tests/support/stone_sets.h"

namespace pentad::test {
namespace {

std::vector<Cell> forbidden_cells(const Position& position) {
    std::vector<Cell> cells;
    for (int y = 0; y < position.size().height; ++y) {
        for (int x = 0; x < position.size().width; ++x) {
            if (position.is_free({x, y}) && !position.is_legal({x, y})) cells.emplace_back(x, y);
        }
    }
    return cells;
}

TEST_CASE("other projects' wins, under every rule" * doctest::skip(!has_shared_cases())) {
    for (StoneSet& set : read_stone_sets("win_detection.txt")) {
        CAPTURE(set.id);
        const Color mover = set.position.side_to_move();
        CHECK(set.position.wins({set.cells.at(0), mover}) == (set.verdict == "wins"));
        set.position.play(set.cells.at(0));
        if (set.verdict == "nowin") {
            CHECK_FALSE(set.position.outcome());
        } else {
            REQUIRE((set.verdict == "wins" || set.verdict == "loses"));
            CHECK(set.position.outcome() ==
                  win_for(set.verdict == "wins" ? mover : opponent(mover)));
        }
    }
}

TEST_CASE("other projects' renju fouls" * doctest::skip(!has_shared_cases())) {
    for (const StoneSet& set : read_stone_sets("renju_forbidden.txt")) {
        CAPTURE(set.id);
        if (set.verdict == "allforbidden") {
            CHECK(std::ranges::is_permutation(forbidden_cells(set.position), set.cells));
        } else {
            REQUIRE((set.verdict == "legal" || set.verdict == "forbidden"));
            REQUIRE(set.position.is_free(set.cells.at(0)));
            CHECK(set.position.is_legal(set.cells.at(0)) == (set.verdict == "legal"));
        }
    }
}

}  // namespace
}  // namespace pentad::test
