#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/protocol/server/manager.h"

namespace pentad::test {
namespace {

const std::string start = "INFO max_node 1000\nSTART 15";
/// For the engine, as black, 7,7 makes six in a row.
const std::string six =
    "BOARD\n4,7,1\n0,0,2\n5,7,1\n2,0,2\n6,7,1\n14,0,2\n8,7,1\n12,0,2\n9,7,1\n0,14,2\nDONE";
/// The same for the engine as white.
const std::string six_for_white = "BOARD\n14,14,2" + six.substr(six.find('\n'));
/// Here it makes five between two opposing stones.
const std::string enclosed_five =
    "BOARD\n5,7,1\n4,7,2\n6,7,1\n10,7,2\n8,7,1\n0,0,2\n9,7,1\n2,0,2\nDONE";

bool wins_at_once(Manager& manager, const std::string& request) {
    const Cell move = move_of(manager.ask(request));
    REQUIRE(move != Cell::none());
    return contains(manager.take_messages().back(), "score +M1 ") && move == Cell(7, 7);
}

TEST_CASE("INFO rule holds from the next move on, with or without the continuous bit") {
    struct Case {
        int code;
        bool six_wins;
        bool six_wins_for_white;
        bool enclosed_five_wins;
    };
    Manager manager;
    CHECK(manager.ask(start) == "OK");
    for (const int continuous : {0, 2}) {
        for (const Case& rule :
             {Case{0, true, true, true}, Case{1, false, false, true}, Case{8, true, true, false},
              Case{4, false, true, true}, Case{9, false, false, false}}) {
            CAPTURE(rule.code);
            manager.send(fmt::format("INFO rule {}", rule.code + continuous));
            CHECK(wins_at_once(manager, six) == rule.six_wins);
            CHECK(wins_at_once(manager, six_for_white) == rule.six_wins_for_white);
            CHECK(wins_at_once(manager, enclosed_five) == rule.enclosed_five_wins);
        }
    }
}

TEST_CASE("a rule outlives START") {
    Manager manager;
    CHECK(manager.ask("INFO rule 1\n" + start) == "OK");
    CHECK_FALSE(wins_at_once(manager, six));
}

TEST_CASE("Yixin-Board's rule 2 is renju") {
    Manager manager;
    CHECK(manager.ask("yxshowinfo\nINFO rule 2\n" + start) == "OK");
    CHECK_FALSE(wins_at_once(manager, six));
    CHECK(wins_at_once(manager, six_for_white));
}

TEST_CASE("a dead stone blocks its cell until it is taken back") {
    Manager manager;
    CHECK(manager.ask(start) == "OK");
    const std::string move =
        manager.ask("BOARD\n2,7,2\n3,7,1\n4,7,1\n5,7,1\n6,7,1\n7,7,3\n0,0,2\n2,0,2\nDONE");
    CHECK(move_of(move) != Cell(7, 7));
    CHECK(manager.ask("TURN 7,7") == "ERROR cell 7,7 is already taken");
    CHECK(manager.ask("TAKEBACK " + move) == "OK");
    CHECK(manager.ask("TAKEBACK 7,7") == "OK");
    CHECK(wins_at_once(manager, "TURN 14,14"));
}

TEST_CASE("a board of dead stones gets its one free cell, and then is full") {
    Position position({5, 5});
    for (int i = 1; i < position.size().area(); ++i) position.place_dead({i % 5, i / 5});
    Manager manager;
    CHECK(manager.ask("INFO max_node 1000\nINFO rule 2\nSTART 5") == "OK");
    CHECK(manager.ask(board_command(position)) == "0,0");
    position.place_dead({0, 0});
    CHECK(manager.ask(board_command(position)) == "ERROR the board is full");
}

}  // namespace
}  // namespace pentad::test
