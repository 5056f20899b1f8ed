#include <algorithm>
#include <set>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "protocol/server/yixin_output.h"
#include "protocol/text.h"
#include "tests/protocol/server/manager.h"

namespace pentad::test {
namespace {

const std::string quiet = "7,7,1\n6,8,2\n8,8,1\n6,6,2\ndone\n";
/// Only 2,7 makes five for the side to move.
const std::string own_four = "2,3,1\n2,2,2\n2,4,1\n9,9,2\n2,5,1\n12,3,2\n2,6,1\n5,12,2\ndone\n";
/// Only 2,7 stops the opponent's five.
const std::string opposing_four = "2,3,2\n2,2,1\n2,4,2\n9,9,1\n2,5,2\n12,3,1\n2,6,2\ndone\n";
/// Black is to move, and 9,12 would be a double three.
const std::string double_three = "9,10,1\n0,0,2\n9,11,1\n0,2,2\n7,12,1\n0,4,2\n8,12,1\n";
/// What Yixin-Board calls unlimited time. A search that nothing stops hangs the test.
const std::string no_limits = "INFO max_node -1\nINFO timeout_turn 2000000\n";

Lines starting_with(const Lines& lines, std::string_view prefix) {
    Lines found;
    for (const std::string& line : lines) {
        if (line.starts_with(prefix)) found.push_back(line.substr(prefix.size()));
    }
    return found;
}

/// A script, which sends no greeting. Its clock keeps all but the last depth silent.
struct Script : Manager {
    Script() { CHECK(ask("INFO max_node 2000\nINFO timeout_turn 2000000\nSTART 15") == "OK"); }

    bool gets_move(const std::string& request) { return move_of(ask(request)) != Cell::none(); }
    void expect_nothing_more() { CHECK(finish().empty()); }
};

struct Gui : Script {
    Gui() {
        CHECK(ask("yxshowinfo\nstart 15") == "OK");
        take_messages();
    }
};

TEST_CASE_FIXTURE(Script, "yxboard sets a position up, and yxnbest ranks its moves") {
    const Cell move = move_of(ask("yxboard\n" + quiet + "yxnbest 3"));
    const Lines messages = take_messages();
    REQUIRE(messages.size() == 3);
    std::set<std::string> first_moves;
    for (int rank = 0; const std::string& text : messages) {
        CHECK(text.starts_with(fmt::format("({}) depth ", ++rank)));
        first_moves.emplace(split(text.substr(text.find(" pv ")))[1]);
    }
    CHECK(first_moves.size() == 3);
    CHECK(contains(messages.front(), " pv " + cell_name(move, {})));
    expect_nothing_more();
}

TEST_CASE_FIXTURE(Script, "each analysis is for the side that is then to move") {
    CHECK(ask("yxboard\n2,3,1\n9,9,2\n2,4,1\n0,0,2\n2,5,1\n12,3,2\ndone\nPLAY 2,6") == "2,6");
    CHECK(gets_move("yxnbest 1"));
    CHECK(contains(take_messages().back(), "score -M2 "));
    CHECK(gets_move("yxnbest 1"));
    CHECK(contains(take_messages().back(), "score +M1 "));
}

TEST_CASE_FIXTURE(Gui, "Yixin-Board's TURN is the move of the side to move") {
    CHECK(ask("yxboard\n" + own_four + "turn 14,14") == "2,7");
    CHECK_FALSE(contains(take_messages().back(), "score +M1 "));
}

TEST_CASE("cells are named by row and column after the greeting only") {
    const auto name_of_win = [](const std::string& start) {
        Script script;
        CHECK(script.ask(start) == "OK");
        CHECK(script.ask("board\n" + own_four) == "2,7");
        const std::string last = script.take_messages().back();
        return last.substr(last.rfind(' ') + 1);
    };
    CHECK(name_of_win("start 15") == "c8");
    CHECK(name_of_win("yxshowinfo\nstart 15") == "h13");
    CHECK(name_of_win("yxshowinfo\nstart 13 20") == "h18");
    CHECK(Script().ask("start 13 20").starts_with("ERROR"));
}

TEST_CASE_FIXTURE(Script, "yxstop ends each search before it with one move, and is silent else") {
    send(no_limits + "yxstop\nyxboard\n" + quiet);
    CHECK(gets_move("yxnbest 2\nyxhashclear\nyxstop\nyxstop"));
    CHECK(gets_move("board\n" + quiet + "yxsearchdefend\nyxbalanceone 0\nYXSTOP"));
    CHECK(finish().size() == 2);
}

TEST_CASE_FIXTURE(Gui, "Yixin-Board's START and END end a search from behind other commands") {
    CHECK(gets_move(no_limits + "board\n" + quiet + "yxhashclear\nstart 15"));
    CHECK(reply() == "OK");
    CHECK(gets_move("yxboard\n" + quiet + "yxnbest 5\nyxblockreset\nend"));
    CHECK(line().empty());
}

TEST_CASE_FIXTURE(Script, "a blocked move stays out of every search until it is released") {
    const std::string block = "yxblock\n2,7\n0,0\ndone\n";
    CHECK(ask(block + "START 15") == "OK");
    CHECK(ask("board\n" + own_four) != "2,7");
    CHECK(ask("yxboard\n" + own_four + "yxnbest 2") != "2,7");
    CHECK(ask("yxblockundo\n0,0\ndone\nboard\n" + own_four) != "2,7");
    CHECK(ask("yxblockundo\n2,7\ndone\nboard\n" + own_four) == "2,7");
    CHECK(ask(block + "yxblockreset\nboard\n" + own_four) == "2,7");
    CHECK(ask("yxblock\n2,7\n15,0\ndone") == "ERROR cell 15,0 is off the 15x15 board");
    CHECK(ask("board\n" + own_four) == "2,7");
}

TEST_CASE_FIXTURE(Script, "there is a move even if all are blocked") {
    std::string block = "yxblock\n";
    for (int i = 0; i < 15 * 15; ++i) block += fmt::format("{},{}\n", i / 15, i % 15);
    CHECK(ask(block + "done\nboard\n" + own_four) == "2,7");
    CHECK(contains(take_messages().front(), "every legal move is blocked"));
}

TEST_CASE_FIXTURE(Gui, "yxshowforbid lists black's fouls when black is to move") {
    const std::string board = "yxboard\n" + double_three + "0,6,2\ndone\n";
    CHECK(ask(board + "yxshowforbid") == "FORBID .");
    CHECK(ask("INFO rule 2\nyxshowforbid") == "FORBID 0912.");

    std::string for_white = double_three;
    for (std::size_t end = 0; (end = for_white.find('\n', end + 1)) != std::string::npos;) {
        for_white[end - 1] = for_white[end - 1] == '1' ? '2' : '1';
    }
    CHECK(ask("yxboard\n" + for_white + "done\nyxshowforbid") == "FORBID .");
    CHECK(ask("PLAY 0,6") == "0,6");
    CHECK(ask("yxshowforbid") == "FORBID 0912.");
}

TEST_CASE_FIXTURE(Gui, "Yixin-Board's START keeps the hash, and yxhashclear empties it") {
    const auto nodes_after = [&](const std::string& commands) {
        CHECK(ask(commands + "start 15") == "OK");
        CHECK(gets_move("board\n" + quiet));
        return std::string(split(take_messages().back())[5]);
    };
    const std::string fresh = nodes_after("INFO max_node -1\nINFO max_depth 5\n");
    CHECK(nodes_after("") != fresh);
    CHECK(nodes_after("yxhashclear\n") == fresh);
}

TEST_CASE("live output comes only as show_detail asks") {
    for (const int detail : {0, 1, 2, 3}) {
        CAPTURE(detail);
        Gui gui;
        gui.send(fmt::format("info show_detail {}\nyxboard\n{}yxnbest 2", detail, opposing_four));
        const Lines replies = gui.finish();
        const Lines marks = starting_with(gui.take_messages(), "REALTIME ");
        CHECK(replies.back() == "2,7");
        CHECK((replies.size() > 1) == (detail >= 2));
        CHECK(marks.empty() == (detail % 2 == 0));
    }
}

TEST_CASE("marks and labels describe each line") {
    const std::vector<Report> lines{{9, 200, 0, {}, {{2, 7}, {3, 8}}},
                                    {1, loss_in(2), 0, {}, {{0, 1}}}};
    CHECK(
        server::mark_messages(lines, {}, server::Axes::row_first) ==
        Lines{"REALTIME BEST 2,7", "REALTIME VAL 200", "REALTIME PV h13 i12", "REALTIME LOSE 0,1"});
    CHECK(server::label_lines(lines) ==
          Lines{"INFO PV 0", "INFO NUMPV 2", "INFO DEPTH 9", "INFO EVAL +200", "INFO WINRATE 0.713",
                "INFO BESTLINE 2,7 3,8", "INFO PV DONE", "INFO PV 1", "INFO NUMPV 2",
                "INFO DEPTH 9", "INFO EVAL -M2", "INFO WINRATE 0.000", "INFO BESTLINE 0,1",
                "INFO PV DONE"});
}

TEST_CASE_FIXTURE(Script, "yxsearchdefend marks every move that loses") {
    CHECK(ask("info show_detail 1\nINFO max_depth 1\nyxboard\n" + opposing_four +
              "yxsearchdefend") == "2,7");
    const Lines losing = starting_with(take_messages(), "REALTIME LOSE ");
    CHECK(std::set(losing.begin(), losing.end()).size() == 15 * 15 - 8);
}

TEST_CASE_FIXTURE(Script, "balancing passes a win by") {
    CHECK(ask("yxboard\n" + own_four + "yxbalanceone 0") != "2,7");
    const std::string pair = ask("yxboard\n" + own_four + "yxbalancetwo 0");
    const auto moves = split(pair);
    REQUIRE(moves.size() == 2);
    CHECK(moves[1] == "2,7");
    CHECK(ask("TAKEBACK " + std::string(moves[0])) == "OK");
}

TEST_CASE_FIXTURE(Gui, "each step of Swap2 gets the messages that Yixin-Board acts on") {
    const auto answer_to = [&](const std::string& request) {
        CHECK(ask(request + "\nABOUT").starts_with("name="));
        return starting_with(take_messages(), "SWAP2 ");
    };
    const Lines offer = answer_to("yxswap2step1");
    REQUIRE(offer.size() == 3);
    CHECK(offer.back().starts_with("MOVE3 "));
    CHECK(answer_to("yxboard\n7,7,2\n0,0,1\n7,8,2\ndone\nyxswap2step2") == Lines{"SWAP1 YES"});
    CHECK(answer_to("yxboard\n0,0,2\n7,7,1\n14,14,2\n7,8,1\n0,14,2\ndone\nyxswap2step3") ==
          Lines{"SWAP2 NO"});
    CHECK(ask("yxswap2step2") == "ERROR this step of Swap2 needs 3 stones, not 5");
}

TEST_CASE_FIXTURE(Script, "pondering follows a move when asked for, and outlasts a query") {
    CHECK(gets_move("board\n" + quiet));
    CHECK(ask("yxshowforbid") == "FORBID .");
    CHECK(starting_with(take_messages(), "pondered").empty());
    send("INFO pondering 1");
    CHECK(line().starts_with("MESSAGE pondered depth "));
    expect_nothing_more();
}

TEST_CASE_FIXTURE(Script, "pondering without limits gives way") {
    CHECK(gets_move("INFO pondering 1\nboard\n" + quiet));
    CHECK(ask(no_limits + "yxshowforbid") == "FORBID .");
    SUBCASE("to a move request") {
        CHECK(gets_move("INFO max_node 100\nturn 0,0"));
    }
    SUBCASE("to yxstop") {
        send("yxstop");
    }
    SUBCASE("to END") {
        send("END");
    }
    SUBCASE("to the end of input") {}
    expect_nothing_more();
}

TEST_CASE("an unsupported yx command gets one UNKNOWN, whatever follows it") {
    for (const std::string input :
         {"yxdraw", "yxblockpath\n7,7\n8,8\ndone", "yxsoosorvstep5 2\n7,7\ndone",
          "yxhashdump\nmy hash.bin", "yxsetdatabase\n/a/b.dbyxquerydatabaseallt\n7,7\ndone",
          "yxedittextdatabase \"a\"done",
          "yxedittextdatabase \"the \\\"\nend\nstart 9\"7,7\ndone"}) {
        CAPTURE(input);
        Script script;
        script.send(input + "\nyxquerydatabaseallt\n7,7\ndone\nPLAY 14,14\nFLY");
        CHECK(script.finish() == Lines{fmt::format("UNKNOWN command '{}'", split(input).front()),
                                       "14,14", "UNKNOWN command 'FLY'"});
    }
}

TEST_CASE_FIXTURE(Script, "a bad yx command gets one ERROR") {
    for (const auto* input : {"yxnbest", "yxnbest 0", "yxbalanceone x", "yxhashclear 1",
                              "yxblock\n1\n2,2\ndone", "yxboard\n1,1,1\n1,1,2\ndone"}) {
        CAPTURE(input);
        CHECK(ask(input).starts_with("ERROR "));
    }
    expect_nothing_more();
    CHECK(Manager().ask("yxshowforbid") == "ERROR no board yet: send START first");
}

}  // namespace
}  // namespace pentad::test
