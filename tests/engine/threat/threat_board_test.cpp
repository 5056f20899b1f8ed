#include "engine/threat/threat_board.h"

#include <doctest/doctest.h>

#include "tests/support/reference.h"

namespace pentad::reference {
namespace {

template <Rule rule>
void check_threats(const ThreatBoard<rule>& board, const Position& position) {
    for (const Color color : both_colors) {
        for (const Threat threat : {Threat::three, Threat::four}) {
            const Cells expected = window_cells(position, color, 2 + static_cast<int>(threat));
            REQUIRE(cells_of(board.cells_making(color, threat)) == expected);
            REQUIRE(board.can_make(color, threat) == !expected.empty());
        }
        const Cells expected = fives(position, color);
        REQUIRE(cells_of(board.cells_making(color, Threat::five)) == expected);
        REQUIRE(board.fives(color).any() == !expected.empty());
        REQUIRE(board.fives(color).are_several() == (expected.size() > 1));
    }
    REQUIRE(cells_of(board.empty_cells()) == free_cells(position));
    REQUIRE(board.is_full() == position.is_full());
}

}  // namespace

TEST_CASE("threat sets follow moves and take-backs on boards of all shapes") {
    std::mt19937 random(1);
    for_each_rule([&]<Rule rule>() {
        for (int game = 0; game < scaled(8); ++game) {
            const BoardSize size = game == 0 ? BoardSize{22, 22} : random_size(random, 13);
            Position position = random_position(random, size, size.area() / 2, rule);
            ThreatBoard<rule> board(position);
            for (int step = 0; step < 25 && !position.outcome(); ++step) {
                if (random() % 3 == 0 && board.stone_count() > 0) {
                    board.undo();
                    position.undo();
                } else {
                    const CellList free = board.empty_cells().list();
                    const Cell move = free[random() % free.size()];
                    if (position.wins({move, position.side_to_move()})) continue;
                    const Key expected = board.key_after(move);
                    board.play(move);
                    position.play(move);
                    REQUIRE(board.key() == expected);
                }
                check_threats(board, position);
                REQUIRE(board.key() == ThreatBoard<rule>(position).key());
            }
        }
    });
}

TEST_CASE("each four lists the fives that it threatens") {
    std::mt19937 random(2);
    for_each_rule([&]<Rule rule>() {
        for (int round = 0; round < scaled(20); ++round) {
            const BoardSize size = random_size(random, 12);
            Position position = random_position(random, size, size.area() / 2, rule);
            const Color color = position.side_to_move();
            const Fours fours = ThreatBoard<rule>(position).fours(color);
            REQUIRE(fours.size() == window_cells(position, color, 3).size());
            for (const Four& four : fours) {
                position.play(four.cell);
                const Cells expected = fives(position, color);
                position.undo();
                REQUIRE(four.five_count == std::ssize(expected));
                REQUIRE(expected.contains(four.fives.first));
                REQUIRE(expected.contains(four.fives.second) == four.fives.are_several());
            }
        }
    });
}

TEST_CASE("the fast foul test agrees with the plain rules") {
    std::mt19937 random(12);
    int fouls = 0;
    for (int round = 0; round < scaled(200); ++round) {
        // Mostly black stones, so that threes cross and many are false.
        Position position(random_size(random, 12), Rule::renju);
        for (const Cell cell : free_cells(position)) {
            const Stone stone{cell, random() % 8 == 0 ? Color::white : Color::black};
            if (random() % 100 < 30 && !position.wins(stone)) position.place(stone);
        }
        const ThreatBoard<Rule::renju> board(position);
        for (const Cell cell : free_cells(position)) {
            REQUIRE(board.is_legal(cell) == position.is_legal(cell));
            fouls += board.is_legal(cell) ? 0 : 1;
        }
    }
    CHECK(fouls > 300);
}

TEST_CASE("keys differ by board size, rule, dead stones and the side to move") {
    Position position({15, 20});
    ThreatBoard<Rule::freestyle> board(position);
    const Key key = board.key();
    CHECK(key != ThreatBoard<Rule::freestyle>(Position({20, 15})).key());
    CHECK(key != ThreatBoard<Rule::standard>(position).key());
    position.place_dead({3, 3});
    CHECK(key != ThreatBoard<Rule::freestyle>(position).key());
    board.pass();
    CHECK(key != board.key());
}

}  // namespace pentad::reference
