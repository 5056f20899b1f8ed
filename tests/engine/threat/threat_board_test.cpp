#include "engine/threat/threat_board.h"

#include <doctest/doctest.h>

#include "tests/support/reference.h"

using namespace pentad;
using namespace pentad::reference;

namespace {

void check_threats(const ThreatBoard<Rule::freestyle>& board, const Position& position) {
    for (const Color color : both_colors) {
        for (const Threat threat : {Threat::three, Threat::four, Threat::five}) {
            const Cells expected = window_cells(position, color, 2 + static_cast<int>(threat));
            REQUIRE(cells_of(board.cells_making(color, threat)) == expected);
            REQUIRE(board.can_make(color, threat) == !expected.empty());
        }
        const Cells expected = fives(position, color);
        REQUIRE(board.fives(color).any() == !expected.empty());
        REQUIRE(board.fives(color).unstoppable() == (expected.size() > 1));
    }
    REQUIRE(cells_of(board.empty_cells()) == free_cells(position));
}

}  // namespace

TEST_CASE("threat sets follow moves and take-backs on boards of all shapes") {
    std::mt19937 random(1);
    for (int game = 0; game < 25; ++game) {
        const BoardSize size = game == 0 ? BoardSize{22, 22} : random_size(random);
        Position position = random_position(random, size, size.area() / 3);
        ThreatBoard<Rule::freestyle> board(position);
        for (int step = 0; step < 40 && !position.is_full(); ++step) {
            if (random() % 3 == 0) {
                board.undo();
                position.undo();
            } else {
                const Cells free = free_cells(position);
                const Cell move =
                    *std::next(free.begin(), static_cast<int>(random() % free.size()));
                const Key expected = board.key_after(move);
                board.play(move);
                position.play(move);
                REQUIRE(board.key() == expected);
            }
            check_threats(board, position);
            REQUIRE(board.key() == ThreatBoard<Rule::freestyle>(position).key());
        }
    }
}

TEST_CASE("each four lists the fives that it threatens") {
    std::mt19937 random(2);
    for (int round = 0; round < 60; ++round) {
        const BoardSize size = random_size(random, 15);
        Position position = random_position(random, size, size.area() / 2);
        const Color color = position.side_to_move();
        const Fours fours = ThreatBoard<Rule::freestyle>(position).fours(color);
        REQUIRE(fours.size() == window_cells(position, color, 3).size());
        for (const Four& four : fours) {
            position.play(four.cell);
            const Cells expected = fives(position, color);
            position.undo();
            REQUIRE(four.five_count == std::ssize(expected));
            REQUIRE(expected.contains(four.fives.first));
            REQUIRE(expected.contains(four.fives.second) == four.fives.unstoppable());
        }
    }
}

TEST_CASE("keys differ by board size and by the side to move") {
    ThreatBoard<Rule::freestyle> board{Position({15, 20})};
    const Key key = board.key();
    CHECK(key != ThreatBoard<Rule::freestyle>(Position({20, 15})).key());
    board.pass();
    CHECK(key != board.key());
}
