#include "engine/core/position.h"

#include <stdexcept>

#include <doctest/doctest.h>

#include "engine/core/lines.h"

namespace pentad {

TEST_CASE("cell names count rows from the bottom") {
    CHECK(cell_name({0, 0}, {15, 15}) == "a15");
    CHECK(cell_name({7, 7}, {15, 15}) == "h8");
    CHECK(cell_name({21, 4}, {22, 5}) == "v1");
    CHECK(parse_cell_name("H8", {15, 15}) == Cell(7, 7));
    CHECK(parse_cell_name("v1", {22, 5}) == Cell(21, 4));
    for (const char* name : {"", "h", "8", "h0", "h16", "p8", "h8x", "h-1", "h99999999999", "?8"}) {
        CHECK_FALSE(parse_cell_name(name, {15, 15}));
    }
}

TEST_CASE("boards have 5 to 22 cells a side") {
    CHECK_NOTHROW(Position({5, 22}));
    CHECK_THROWS_AS(Position({4, 15}), std::invalid_argument);
    CHECK_THROWS_AS(Position({15, 23}), std::invalid_argument);
}

TEST_CASE("five or more in a row win, in every direction") {
    for (const auto& [dx, dy] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        for (const int length : {5, 6}) {
            Position position;
            for (int i = 0; i < length; ++i) {
                if (i != 2) position.place({{7 + i * dx, 7 + i * dy}, Color::white});
            }
            CHECK_FALSE(position.outcome());
            position.place({{7 + 2 * dx, 7 + 2 * dy}, Color::white});
            CHECK(position.outcome() == Outcome::white_wins);
        }
    }
}

TEST_CASE("a line does not wrap around the edge") {
    Position position({22, 22});
    for (const Cell cell : {Cell(19, 3), Cell(20, 3), Cell(21, 3), Cell(0, 4), Cell(1, 4)}) {
        position.place({cell, Color::black});
    }
    CHECK_FALSE(position.outcome());
}

TEST_CASE("a full board without a five is a draw") {
    Position position({5, 6});
    for (int i = 0; i < 30; ++i) {
        CHECK_FALSE(position.outcome());
        position.place({{i % 5, i / 5}, both_colors[(i % 5 / 2 + i / 5) % 2]});
    }
    CHECK(position.outcome() == Outcome::draw);
}

TEST_CASE("black moves first, and undo gives the turn back") {
    Position position;
    position.play({7, 7});
    CHECK(position.at({7, 7}) == Color::black);
    CHECK(position.side_to_move() == Color::white);
    position.undo();
    CHECK(position.is_free({7, 7}));
    CHECK(position.side_to_move() == Color::black);
}

TEST_CASE("every cell is found again on each of its lines") {
    for (int i = 0; i < max_board_area; ++i) {
        const Cell cell(i % max_board_side, i / max_board_side);
        for (int direction = 0; direction < direction_count; ++direction) {
            REQUIRE(Line::through(cell, direction).cell_at(Line::bit_of(cell, direction)) == cell);
        }
    }
}

}  // namespace pentad
