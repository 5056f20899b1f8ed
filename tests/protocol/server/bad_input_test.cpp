#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/protocol/server/manager.h"

namespace pentad::test {
namespace {

using namespace std::string_literals;

const std::string megabytes(std::size_t{2} << 20U, '7');

/// Sends input into a game whose only stone is on 3,3, and expects one line and no change.
void check_refused(const std::string& input, std::string_view kind, std::string_view cause) {
    const std::string shown = input.substr(0, 60);
    CAPTURE(shown);
    Manager manager;
    manager.send("INFO max_node 100\nSTART 15\nPLAY 3,3\n" + input);
    manager.send("INFO rule 0\nINFO isa auto\nTAKEBACK 3,3\nBOARD\n15,0,1\nDONE\nPLAY 4,4");
    const Lines replies = manager.finish();
    REQUIRE(replies.size() == 6);
    CAPTURE(replies[2]);
    CHECK(replies[2].starts_with(kind));
    CHECK(contains(replies[2], cause));
    CHECK(Lines(replies.begin() + 3, replies.end()) ==
          Lines{"OK", "ERROR cell 15,0 is off the 15x15 board", "4,4"});
    CHECK(manager.take_messages().empty());
}

void check_error(const std::string& input, std::string_view cause) {
    check_refused(input, "ERROR ", cause);
}

TEST_CASE("a bad cell gets one ERROR") {
    for (const std::string command : {"TURN ", "PLAY ", "TAKEBACK "}) {
        for (const auto* point : {"15,0", "0,15", "-1,0", "2147483647,-2147483648"}) {
            check_error(command + point, "off the 15x15 board");
        }
        for (const auto* point : {"", "4", "4,", ",4", "4,4,4", "4 4", "h8", "4,4x"}) {
            check_error(command + point, "missing or malformed number");
        }
        check_error(command + "4294967300,4", "overflows");
        check_error(command + "4,99999999999999999999999", "overflows");
    }
    check_error("TURN 3,3", "3,3 is already taken");
    check_error("PLAY 3,3", "3,3 is already taken");
    check_error("TAKEBACK 4,4", "4,4 is empty");
}

TEST_CASE("a bad size gets one ERROR") {
    for (const auto* input : {"START 4", "START 23", "START -15", "RECTSTART 22,23"}) {
        check_error(input, "unsupported board size");
    }
    for (const auto* input : {"START", "START 20,20", "RECTSTART 20"}) check_error(input, "number");
    check_error("START 4294967316", "overflows");
}

TEST_CASE("a bad BOARD is refused as a whole, after its DONE") {
    const auto board = [](const std::string& lines) {
        return "BOARD\n4,4,1\n" + lines + "\n5,5,2\nDONE";
    };
    check_error(board("4,4,2"), "4,4 is already taken");
    check_error(board("4,15,2"), "off the 15x15 board");
    check_error(board("6,6,0\n7,7,9"), "unknown field 0 at 6,6");
    check_error(board("4,4,3"), "4,4 is already taken");
    check_error(board("6,6"), "number");
    check_error(board("START 20"), "number");
    check_error(board(megabytes), "line longer than 4096 bytes");
    check_error("BOARD 4,4,1\nDONE", "unexpected '4,4,1'");
    check_error("DONE", "DONE without BOARD");
}

TEST_CASE("a bad SWAP2BOARD is refused as a whole, after its DONE") {
    const auto board = [](const std::string& lines) { return "SWAP2BOARD\n" + lines + "\nDONE"; };
    check_error(board("4,4"), "0, 3 or 5 stones, not 1");
    check_error(board("4,4\n5,5\n6,6\n7,7"), "0, 3 or 5 stones, not 4");
    check_error(board("4,4\n5,5\n4,4"), "4,4 is already taken");
    check_error(board("4,4\n5,15\n6,6"), "off the 15x15 board");
    check_error(board("4,4\n5,5,2\n6,6"), "expected x,y but got '5,5,2'");
    check_error("SWAP2BOARD 4,4\nDONE", "unexpected '4,4'");
}

TEST_CASE("a BOARD with more stones than the largest board is refused") {
    std::string board = "BOARD\n";
    for (int i = 0; i < 10 * max_board_area; ++i) {
        board += fmt::format("{},{},1\n", i % max_board_side, i / max_board_side % max_board_side);
    }
    Manager manager;
    CHECK(manager.ask("START 22") == "OK");
    CHECK(manager.ask(board + "DONE") == "ERROR cell 0,0 is already taken");
}

TEST_CASE("a BOARD that END or the end of input cuts off gets its ERROR") {
    for (const std::string ending : {"", "END"}) {
        Manager manager;
        manager.send("START 15\nBOARD\n1,1,1\n" + ending);
        CHECK(manager.finish() == Lines{"OK", "ERROR BOARD without DONE"});
    }
}

TEST_CASE("anything else gets one ERROR or UNKNOWN") {
    check_refused("FLY 1,1", "UNKNOWN ", "'FLY'");
    check_refused("\x00\x1a\xff\x1b[0m"s, "UNKNOWN ", "'????[0m'");
    check_error("TURN 4,4\x00"s, "'4,4?'");
    check_error(megabytes, "line longer than 4096 bytes");
    check_error("TURN 4,4" + std::string(5000, ' ') + "4", "line longer than 4096 bytes");
    check_error("RESTART 20", "unexpected '20'");
    check_error("BEGIN", "empty board");
}

TEST_CASE("a setting that cannot be played under is an ERROR at the move request") {
    for (const auto* rule : {"5", "7", "12", "16", "-1", "4294967296", "renju"}) {
        for (const auto* request : {"TURN 4,4", "BOARD\n4,4,2\nDONE", "SWAP2BOARD\nDONE"}) {
            check_error(fmt::format("INFO rule {}\n{}", rule, request),
                        fmt::format("unknown rule '{}'", rule));
        }
    }
    check_error("INFO isa mmx\nTURN 4,4", "INFO isa: ");
    check_error("INFO network no such file\nTURN 4,4", "'no such file'");
    check_error("INFO network " __FILE__ "\nTURN 4,4", "INFO network: ");
}

TEST_CASE("such an ERROR repeats until its own key is put right") {
    Manager manager;
    CHECK(manager.ask("INFO max_node 100\nINFO rule 5\nINFO isa mmx\nSTART 15") == "OK");
    CHECK(contains(manager.ask("BEGIN"), "INFO isa"));
    CHECK(contains(manager.ask("BEGIN"), "INFO isa"));
    CHECK(contains(manager.ask("INFO isa SCALAR\nBEGIN"), "INFO rule"));
    CHECK(move_of(manager.ask("INFO rule 0\nBEGIN")) != Cell::none());
}

TEST_CASE("INFO never has a reply: a malformed value gets a MESSAGE, an unknown key nothing") {
    Manager manager;
    manager.send("INFO\nINFO colour blue\nINFO folder " + megabytes);
    manager.send("INFO timeout_turn soon\nINFO rule\nINFO max_memory " + megabytes);
    CHECK(manager.finish().empty());
    CHECK(manager.take_messages() == Lines{"ignored INFO timeout_turn: malformed number 'soon'",
                                           "ignored INFO rule: missing value",
                                           "ignored INFO max_memory: line longer than 4096 bytes"});
}

TEST_CASE("commands that need a board are refused before START") {
    for (const auto* input : {"BEGIN", "TURN 1,1", "BOARD\nDONE", "SWAP2BOARD\nDONE",
                              "TAKEBACK 1,1", "PLAY 1,1", "RESTART"}) {
        CHECK(Manager().ask(input) == "ERROR no board yet: send START first");
    }
}

}  // namespace
}  // namespace pentad::test
