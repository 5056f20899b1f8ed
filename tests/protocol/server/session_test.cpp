#include <algorithm>
#include <array>
#include <chrono>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "protocol/text.h"
#include "tests/protocol/server/manager.h"

namespace pentad::test {
namespace {

using namespace std::chrono_literals;

/// An even position, in which nothing but a limit ends a search.
const std::string quiet_board = "BOARD\n0,0,1\n1,1,2\n14,14,1\n13,13,2\nDONE";
const std::string endless_search = "INFO max_node 999999999999999\nSTART 15\n" + quiet_board;

/// The number that follows a word of a progress line.
int figure(const std::string& progress, std::string_view name) {
    const std::vector<std::string_view> words = split(progress);
    const auto word = std::ranges::find(words, name);
    REQUIRE(words.end() - word >= 2);
    return parse_number<int>(word[1]).value();
}

/// A 5x5 board with no five and no room for one, filled but for its last `free_cells`.
Position dead_position(int free_cells) {
    Position position({5, 5});
    for (int i = 0; i < 25 - free_cells; ++i) {
        const int x = i % 5;
        const int y = i / 5;
        position.place({{x, y}, (x / 2 + y) % 2 == 0 ? Color::black : Color::white});
    }
    return position;
}

TEST_CASE("the engine plays whole legal games on the smallest, largest and narrowest boards") {
    for (const BoardSize size : {BoardSize{5, 5}, {22, 22}, {5, 22}, {22, 5}}) {
        std::array<Manager, 2> players;
        for (Manager& player : players) {
            player.send("INFO max_node 50\nINFO max_memory 33554432");
            CHECK(player.ask(fmt::format("RECTSTART {},{}", size.width, size.height)) == "OK");
        }
        Position position(size);
        for (std::string request = "BEGIN"; !position.outcome();) {
            const std::string reply = players[index_of(position.side_to_move())].ask(request);
            REQUIRE(position.is_free(move_of(reply)));
            position.play(move_of(reply));
            request = "TURN " + reply;
        }
    }
}

TEST_CASE("the engine moves as field 1, whatever the counts, and announces its win") {
    Manager manager;
    CHECK(manager.ask("INFO max_node 500\nSTART 15") == "OK");
    const std::string own_four = "0,0,1\n1,0,1\n2,0,1\n3,0,1\n";
    const std::string opposing_four = "0,5,2\n1,5,2\n2,5,2\n3,5,2\n";
    const Lines boards{own_four, own_four + opposing_four,
                       opposing_four + "9,9,2\n11,9,2\n" + own_four};
    for (const std::string& stones : boards) {
        CHECK(manager.ask("BOARD\n" + stones + "DONE") == "4,0");
        const std::string progress = manager.take_messages().back();
        CHECK(contains(progress, " score +M1 nodes "));
        CHECK(progress.ends_with(" pv e15"));
    }
    CHECK(manager.ask("BOARD\n" + opposing_four + "DONE") == "4,5");
}

TEST_CASE("spaces, tabs, empty lines and an INFO inside BOARD do no harm") {
    Manager manager;
    CHECK(manager.ask("\n \t\r\n  Start\t 15 ") == "OK");
    CHECK(manager.ask("BOARD\n0, 0, 1\n\n 1 ,0 ,1\nINFO max_node 9\n2,0,1\n3,0,1 \n Done") ==
          "4,0");
}

TEST_CASE("TAKEBACK removes any stone, and PLAY places one of the engine's") {
    Manager manager;
    manager.send(
        "INFO max_node 500\nSTART 15\nPLAY 9,9\nPLAY 0,0\nPLAY 1,0\nPLAY 2,0\nPLAY 3,0\n"
        "TAKEBACK 9,9\nTURN 9,9\nTAKEBACK 9,9\nTAKEBACK 1,0\nTURN 9,9");
    CHECK(manager.finish() ==
          Lines{"OK", "9,9", "0,0", "1,0", "2,0", "3,0", "OK", "4,0", "OK", "OK", "1,0"});
}

TEST_CASE("the last free cell is played, and a full board is an ERROR") {
    Manager manager;
    CHECK(manager.ask("INFO max_node 500\nSTART 5") == "OK");
    CHECK(manager.ask(board_command(dead_position(1))) == "4,4");
    CHECK(manager.ask(board_command(dead_position(0))) == "ERROR the board is full");
    CHECK(manager.ask("TAKEBACK 4,4") == "OK");
    CHECK(manager.ask("TURN 4,4") == "ERROR the board is full");
    CHECK(manager.ask("PLAY 4,4") == "4,4");
}

TEST_CASE("a board that already has a five still gets a legal move") {
    for (const Color color : both_colors) {
        Position position;
        for (int x = 4; x < 9; ++x) position.place({{x, 7}, color});
        Manager manager;
        CHECK(manager.ask("INFO max_node 500\nSTART 15") == "OK");
        CHECK(position.is_free(move_of(manager.ask(board_command(position)))));
        CHECK(manager.take_messages().front() == "the board already has five in a row");
    }
}

TEST_CASE("a piped script gets every reply in order, each after a full search") {
    Manager manager;
    manager.send("INFO max_depth 3");
    for (int i = 0; i < 3; ++i) manager.send("START 15\n" + quiet_board + "\nABOUT");
    SUBCASE("at the end of input") {}
    SUBCASE("before an END that other commands precede") {
        manager.send("END\nABOUT");
    }
    std::vector<Cell> moves;
    for (int i = 0; i < 3; ++i) {
        CHECK(manager.reply() == "OK");
        moves.push_back(move_of(manager.reply()));
        CHECK(figure(manager.take_messages().back(), "depth") == 3);
        CHECK(manager.reply().starts_with("name="));
    }
    CHECK(manager.finish().empty());
    CHECK(moves.front() != Cell::none());
    CHECK(moves == std::vector(3, moves.front()));
}

TEST_CASE("under a clock a small search prints only its last progress line") {
    Manager manager;
    CHECK(manager.ask("INFO max_depth 3\nSTART 15") == "OK");
    const std::string move = manager.ask(quiet_board);
    CHECK(manager.take_messages().size() >= 3);
    CHECK(manager.ask("INFO timeout_turn 900000\nRESTART") == "OK");
    CHECK(manager.ask(quiet_board) == move);
    const Lines messages = manager.take_messages();
    REQUIRE(messages.size() == 1);
    CHECK(figure(messages.front(), "depth") == 3);
}

TEST_CASE("an interrupted search still prints its move") {
    Manager manager;
    SUBCASE("one thread") {}
    SUBCASE("several threads") {
        manager.send("INFO thread_num 3");
    }
    CHECK(manager.ask(endless_search) == "OK");
    CHECK(manager.line().starts_with("MESSAGE depth "));
    CHECK(move_of(manager.ask("INFO time_left 900000\nINFO timeout_turn 0")) != Cell::none());

    CHECK(manager.ask("INFO timeout_turn 900000\n" + endless_search) == "OK");
    CHECK(manager.line().starts_with("MESSAGE depth "));
    CHECK(move_of(manager.ask("END")) != Cell::none());
    // The input is still open, so only END can have closed the output.
    CHECK(manager.line().empty());
}

TEST_CASE("a clock with no time on it ends a search that nothing else would") {
    for (const std::string info : {"timeout_turn 0", "time_left -5", "timeout_match 1"}) {
        Manager manager;
        CHECK(manager.ask(fmt::format("INFO {}\n{}", info, endless_search)) == "OK");
        CHECK(move_of(manager.reply()) != Cell::none());
    }
}

TEST_CASE("a queued request's clock starts at the previous reply") {
    using Clock = std::chrono::steady_clock;
    Manager manager;
    CHECK(manager.ask("INFO timeout_turn 100\nSTART 15") == "OK");
    const Clock::time_point sent = Clock::now();
    for (int i = 0; i < 4; ++i) manager.send(quiet_board);
    CHECK(manager.finish().size() == 4);
    // With one clock for all four, the last three would be instant.
    CHECK(Clock::now() - sent > 150ms);
}

}  // namespace
}  // namespace pentad::test
