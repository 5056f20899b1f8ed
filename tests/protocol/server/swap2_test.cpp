#include <doctest/doctest.h>

#include "protocol/text.h"
#include "tests/protocol/server/manager.h"

namespace pentad::test {
namespace {

const std::string empty_board = "SWAP2BOARD\nDONE";
const std::string good_for_black = "SWAP2BOARD\n7,7\n0,0\n8,7\nDONE";
const std::string good_for_white = "SWAP2BOARD\n0,0\n7,7\n14,14\n8,7\n0,14\nDONE";

/// The reply's cells, each of which must be a stone that TAKEBACK finds.
std::size_t take_back(Manager& manager, const std::string& reply) {
    const std::vector<std::string_view> cells = split(reply);
    for (const std::string_view cell : cells) {
        CHECK(manager.ask("TAKEBACK " + std::string(cell)) == "OK");
    }
    return cells.size();
}

TEST_CASE("SWAP2BOARD replaces the game with its stones and the reply's") {
    Manager manager;
    CHECK(manager.ask("INFO max_node 5000\nINFO rule 1\nSTART 15") == "OK");
    CHECK(manager.ask(good_for_black) == "SWAP");
    CHECK(take_back(manager, "7,7 0,0 8,7") == 3);
    CHECK(take_back(manager, manager.ask(good_for_white)) == 1);
    CHECK(take_back(manager, manager.ask(empty_board)) == 3);
    CHECK(move_of(manager.ask("BEGIN")) != Cell::none());
}

TEST_CASE("after SWAP the engine goes on as black") {
    Manager manager;
    CHECK(manager.ask("INFO max_node 5000\nSTART 15") == "OK");
    CHECK(manager.ask("SWAP2BOARD\n7,7\n0,0\n8,7\n14,0\n9,7\nDONE") == "SWAP");
    CHECK(move_of(manager.ask("TURN 0,14")).y() == 7);
    CHECK(contains(manager.take_messages().back(), "score +M3"));
}

TEST_CASE("after one stone the engine goes on as white") {
    Manager manager;
    CHECK(manager.ask("INFO max_node 5000\nSTART 15") == "OK");
    CHECK(take_back(manager, manager.ask(good_for_white)) == 1);
    CHECK(manager.ask("PLAY 9,7") == "9,7");
    CHECK(move_of(manager.ask("TURN 14,0")).y() == 7);
    CHECK(contains(manager.take_messages().back(), "score +M3"));
}

TEST_CASE("SWAP2BOARD is interrupted like any move request") {
    for (const std::string interruption : {"END", "INFO timeout_turn 0"}) {
        Manager manager;
        CHECK(manager.ask("INFO max_node 999999999999999\nSTART 15") == "OK");
        manager.send(empty_board);
        CHECK(split(manager.ask(interruption)).size() == 3);
    }
}

TEST_CASE("INFO seed chooses the offer") {
    const auto offer = [](const std::string& seed) {
        Manager manager;
        CHECK(manager.ask("INFO max_node 2000\nINFO seed " + seed + "\nSTART 15") == "OK");
        return manager.ask(empty_board);
    };
    CHECK(offer("1") == offer("1"));
    CHECK(offer("1") != offer("2"));
}

}  // namespace
}  // namespace pentad::test
