// Each test sends what one manager sends, in its order, letter case and line ends. A node limit
// comes first to keep the searches short.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/protocol/server/manager.h"

namespace pentad::test {
namespace {

struct Table : Manager {
    Table() { send("INFO max_node 300"); }

    void expect_move() {
        const Cell move = move_of(reply());
        REQUIRE(position.is_free(move));
        position.play(move);
    }

    /// Plays the opponent's stone on the first free cell of the top row.
    std::string opposing_move() {
        int x = 0;
        while (!position.is_free({x, 0})) ++x;
        position.play({x, 0});
        return fmt::format("{},0", x);
    }

    void expect_silent_exit(const std::string& end) {
        send(end);
        CHECK(line().empty());
    }

    Position position;
};

TEST_CASE_FIXTURE(Table, "Piskvork's transcript") {
    position = Position({20, 20});
    CHECK(ask("START 20\r") == "OK");
    send(
        "INFO max_memory 1048576000\r\nINFO timeout_match 180000\r\nINFO timeout_turn 1000\r\n"
        "INFO game_type 2\r\nINFO rule 0\r\nINFO time_left 179950\r\n"
        "INFO folder C:\\Hry\\Pi\x9akvorky data\r\nBEGIN\r");
    expect_move();
    const std::string turn = opposing_move();
    send("INFO time_left 179100\r\nTURN " + turn + "\r");
    expect_move();

    SUBCASE("with an undo") {
        for (int i = 0; i < 2; ++i) {
            const Cell last = position.stones().back().cell;
            position.undo();
            CHECK(ask(fmt::format("TAKEBACK {},{}\r", last.x(), last.y())) == "OK");
        }
        send("INFO time_left 179000\r\nTURN " + opposing_move() + "\r");
    }
    SUBCASE("with a second game, whose one opening stone comes as TURN") {
        CHECK(ask("RESTART\r") == "OK");
        position = Position({20, 20});
        send("INFO time_left 180000\r\nTURN " + opposing_move() + "\r");
    }
    expect_move();
    expect_silent_exit("END\r");
}

TEST_CASE_FIXTURE(Table, "the Gomocup judge's transcript") {
    position = Position({20, 20});
    send(
        "START 20\r\nINFO timeout_turn 30000\r\nINFO timeout_match 180000\r\n"
        "INFO max_memory 367001600\r\nINFO game_type 3\r\nINFO rule 0\r\nINFO folder C:\\data\r\n"
        "INFO time_left 180000\r\nBOARD\r");
    SUBCASE("from an empty board") {}
    SUBCASE("from an opening") {
        send("10,10,2\r");
        position.play({10, 10});
    }
    CHECK(ask("DONE\r") == "OK");
    expect_move();
    send("INFO time_left 171300\r\nTURN " + opposing_move() + "\r");
    expect_move();
    expect_silent_exit("END\r");
}

TEST_CASE_FIXTURE(Table, "c-gomoku-cli's transcript") {
    send("ABOUT");
    CHECK(line().starts_with(R"(name="Pentad", version=")" PENTAD_VERSION "\""));
    for (int game = 0; game < 2; ++game) {
        position = Position();
        position.play({7, 7});
        CHECK(ask("START 15") == "OK");
        send(
            "INFO rule 0\nINFO timeout_turn 1000\nINFO timeout_match 0\nINFO max_memory 367001600\n"
            "INFO max_depth 4\nINFO thread_num 1\nINFO time_left 2147483647\nBOARD\n7,7,2\nDONE");
        expect_move();
        opposing_move();
        send("INFO time_left 2147483647\n" + board_command(position));
        expect_move();
    }
    expect_silent_exit("END");
}

TEST_CASE_FIXTURE(Table, "qpiskvork's transcript") {
    send(
        "START 15\r\nABOUT\r\nINFO timeout_match 900000\r\nINFO timeout_turn 30000\r\n"
        "INFO max_memory 1073741824\r\nINFO game_type 0\r\nINFO rule 0\r\n"
        "INFO time_left 900000\r\nBEGIN\r");
    CHECK(reply() == "OK");
    CHECK(reply().starts_with("name="));
    expect_move();
    opposing_move();
    send(board_command(position) + "\r");
    expect_move();
    expect_silent_exit("END\r");
}

TEST_CASE_FIXTURE(Table, "Yixin-Board's transcript") {
    const auto expect_labelled_move = [&] {
        while (reply() != "INFO PV DONE") continue;
        expect_move();
    };
    CHECK(ask("info show_detail 3\nyxshowinfo\nSTART 15") == "OK");
    CHECK(take_messages() == Lines{"INFO MAX_THREAD_NUM 64", "INFO MAX_HASH_SIZE 26"});
    CHECK(ask("INFO timeout_turn 2000\nINFO timeout_match 100000\nINFO max_depth 225\n"
              "INFO time_increment 0\nINFO caution_factor 1\nINFO thread_num 1\n"
              "INFO hash_size 262144\nINFO pondering 0\nINFO vcthread 0\nINFO rule 0\n"
              "yxquerydatabaseallt\ndone\nINFO time_left 100000\nstart 15") == "OK");
    position.play({7, 7});
    send("board\n7,7,2\ndone\nyxquerydatabaseallt\n7,7\ndone");
    expect_labelled_move();
    send("yxblockreset\nyxblockpathreset\nINFO time_left 99000\nturn " + opposing_move());
    expect_labelled_move();
    expect_silent_exit("end");
}

}  // namespace
}  // namespace pentad::test
