#include "protocol/files/game_file.h"

#include <doctest/doctest.h>

#include "protocol/files/file.h"
#include "protocol/files/move_string.h"
#include "protocol/text.h"
#include "tests/error_of.h"
#include "tests/scratch_folder.h"
#include "tests/support/stone_sets.h"

namespace pentad::test {
namespace {

GameRecord parsed(std::string_view text, const Position& empty_board = Position()) {
    GameRecord last;
    parse_games(text, empty_board, [&](GameRecord game) { last = std::move(game); });
    return last;
}

std::string converted(std::string_view text, GameFormat format, BoardSize size = {}) {
    std::string result;
    parse_games(text, Position(size),
                [&](const GameRecord& game) { result += format_game(game, format); });
    return result;
}

TEST_CASE("every format shows the same game, however its lines end") {
    for (const std::string_view text :
         {"h8i9a15", "H8 I9 A15", "h8\ni9\na15", "1. h8 i9\n2.a15", "0,0, 1,-1, -7,-7",
          "(;B[hh]\n;W[ig];B[aa])", "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,5\n1,1\n-1"}) {
        for (const char* line_end : {"\n", "\r\n", "\r", " \n\n"}) {
            std::string file = "\xEF\xBB\xBF";
            for (const std::string_view line : split(text, "\n")) (file += line_end) += line;
            CHECK(converted(file, GameFormat::pos) == "h8i9a15\n");
        }
    }
}

TEST_CASE("Piskvork's names follow its slots, and its codes give results") {
    const GameRecord game = parsed(
        "Piskvorky 20x20, 0:7, 1\n10,10,4\n\xC8"
        "ech\nb.exe\n15\n");
    CHECK(game.black == "b.exe");
    CHECK(game.outcome == Outcome::black_wins);
    CHECK(game.reason == "time");
    CHECK(format_game(game, GameFormat::psq) ==
          "Piskvorky 20x20, 7:0, 0\n10,10,4\nb.exe\n\xC8"
          "ech\n15\n");
}

TEST_CASE("a finished game keeps its rule and its result in .psq") {
    const GameRecord game = parsed(converted("(;RU[8]PB[1,2]RE[B+R];B[hh])", GameFormat::psq));
    CHECK(move_string(game.position) == "h8");
    CHECK(game.position.rule() == Rule::caro6);
    CHECK(game.outcome == Outcome::black_wins);
}

TEST_CASE("no name becomes another kind of line in .psq") {
    for (const std::string start : {"", "\x05", "\xEF\xBB\xBF", "\x05\xEF\xBB\xBF \xEF\xBB\xBF"}) {
        for (const char* name : {"7, 3", "Piskvorky 9x9", ""}) {
            GameRecord game = parsed("h8");
            game.black = start + name;
            game.white = "Bob";
            CHECK(parsed(format_game(game, GameFormat::psq)).white == "Bob");
        }
    }
}

TEST_CASE("a broken game file is named with its line") {
    const auto error = [](std::string_view text) { return error_of([&] { return parsed(text); }); };
    const std::string start = "Piskvorky 15x15, 0:0, 0\n8,8,0\n";
    CHECK(error(start + "16,1,0") == "line 3: 16,1 is off the 15x15 board");
    CHECK(error(start + "\n8,8,0") == "line 4: 8,8 is already taken");
    CHECK(error(start + "9,x,0") == "line 3: expected a move such as 8,8,0, not '9,x,0'");
    CHECK(error(start + "oops\n9,9,0") == "line 3: expected a move such as 8,8,0, not 'oops'");
    CHECK(error(start + "a\nb\n-1\n7,Renju").starts_with("line 6: expected a result"));
    CHECK(error(start + "x,9,0\ny,7,0\n-1") ==
          "line 3: expected a move such as 8,8,0, not 'x,9,0'");
    for (const char* cut : {"10", "9,", "9,1", "9,7,", "Ann", "Ann\nBob"}) {
        CHECK(error(start + cut).starts_with("line 3: expected a "));
    }
    CHECK(error("Piskvorky 15").starts_with("line 1: expected a header"));
    CHECK(error("h8i9\nh8z1") == "line 2: move 2: 'z1' is not a cell from a1 to o15");
    CHECK(error("\nNotes\nh8").starts_with("line 2: 'Notes' is not SGF"));
    CHECK(error(" \n") == "there is no game in it");
    CHECK(error({"h\0", 2}) == "it is binary or UTF-16; save it as UTF-8 text");
}

TEST_CASE("one game is taken from a file of many only by its number") {
    const ScratchFolder folder;
    const std::string path = (folder / "two.SGF").string();
    write_file(path, "(;B[hh])(;B[aa])", IfExists::fail);
    CHECK(format_of(path) == GameFormat::sgf);
    CHECK(error_of([&] { return read_game(path, Position()); }) ==
          path + " holds 2 games; choose one, as in " + path + "#2");
    CHECK(move_string(read_game(path + "#2", Position()).position) == "a15");
    CHECK(error_of([&] { return read_game(path, Position(), 3); }).ends_with("it holds 2"));
}

TEST_CASE("separators and padded numbers do not change where a game ends") {
    CHECK(converted("h8,\r\ni9 ;\r\nj10\r\n", GameFormat::pos) == "h8i9j10\n");
    CHECK(converted("01. h8 i9\n02. j10\n01. a1 b2", GameFormat::pos) == "h8i9j10\na1b2\n");
}

TEST_CASE("a move string stands for a file, and shows its result") {
    for (const char* moves : {"H8 I9 J10", " h8 i9j10", "1. h8 i9 2. j10"}) {
        CHECK(move_string(read_game(moves, Position()).position) == "h8i9j10");
    }
    CHECK(error_of([] { return read_game("h8.sgf", Position()); }).starts_with("cannot read"));
    CHECK(read_game("h8a1i8a2j8a3k8a4l8", Position()).outcome == Outcome::black_wins);
    CHECK(parsed("h8a1i8a2j8a3k8a4l8").outcome == Outcome::black_wins);
}

TEST_CASE("real games survive a round trip through every format" *
          doctest::skip(!has_shared_cases())) {
    for (const auto& file : std::filesystem::directory_iterator(PENTAD_SHARED_CASES "/games")) {
        CAPTURE(file.path());
        std::string original = read_file(file.path(), max_game_file_bytes);
        std::erase(original, '\r');
        const GameRecord game = parsed(original);
        CHECK(format_game(game, GameFormat::psq) == original);
        const std::string sgf = format_game(game, GameFormat::sgf);
        CHECK(converted(sgf, GameFormat::sgf) == sgf);
        if (!game.piskvork) CHECK(converted(sgf, GameFormat::psq) == original);
        for (const GameFormat format : {GameFormat::sgf, GameFormat::pos, GameFormat::offsets}) {
            CHECK(converted(format_game(game, format), GameFormat::pos, game.position.size()) ==
                  move_string(game.position) + '\n');
        }
    }
}

TEST_CASE("real openings survive a round trip through every format" *
          doctest::skip(!has_shared_cases())) {
    constexpr BoardSize size{20, 20};
    for (const auto& file : std::filesystem::directory_iterator(PENTAD_SHARED_CASES "/openings")) {
        const std::string original = read_file(file.path(), max_game_file_bytes);
        for (const GameFormat format : {GameFormat::sgf, GameFormat::psq, GameFormat::pos}) {
            const std::string back =
                converted(converted(original, format, size), GameFormat::offsets, size);
            CHECK(split(back, ", \r\n") == split(original, ", \r\n"));
        }
    }
}

TEST_CASE("Gomocup's games replay under their league's rule to the result in their name" *
          doctest::skip(!has_shared_cases())) {
    constexpr std::array results{Outcome::draw, Outcome::black_wins, Outcome::white_wins};
    for (const auto& file : std::filesystem::directory_iterator(PENTAD_SHARED_CASES "/games")) {
        const std::string name = file.path().stem().string();
        CAPTURE(name);
        const GameRecord game = read_game(file.path(), Position());
        Position replay(game.position.size(), game.position.rule());
        for (const Stone stone : game.position.stones()) {
            REQUIRE_FALSE(replay.outcome());
            REQUIRE(replay.is_legal(stone.cell));
            replay.play(stone.cell);
        }
        if (game.piskvork) {
            CHECK(game.outcome.has_value() != name.starts_with("unfinished"));
        } else {
            CHECK(rule_named_in(name.substr(name.find('_') + 1)) == replay.rule());
            CHECK(game.outcome == results.at(name.back() - '0'));
        }
        if (replay.outcome() == game.outcome) continue;
        // The judge stops renju at 200 stones, and leaves out the move that forfeits.
        CHECK_FALSE(replay.outcome());
        CHECK(game.reason == (replay.stones().size() == 200 ? "move limit" : "forfeit"));
        MESSAGE(name, " ends without a five: ", game.reason);
    }
}

}  // namespace
}  // namespace pentad::test
