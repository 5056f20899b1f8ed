#include "protocol/files/sgf.h"

#include <algorithm>
#include <array>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "protocol/files/move_string.h"
#include "tests/error_of.h"

namespace pentad::test {
namespace {

GameRecord parsed(std::string_view text) {
    GameRecord last;
    parse_sgf(text, Position(), [&](GameRecord game) { last = std::move(game); });
    return last;
}

TEST_CASE("a game is one line of SGF with its names escaped") {
    const GameRecord game{.position = parse_move_string("a15b15t1", {20, 15}),
                          .opening_length = 1,
                          .notes = {{}, {Milliseconds(120)}, {.comment = "];B[aa"}},
                          .outcome = Outcome::white_wins,
                          .reason = "time",
                          .black = R"(C:\a.exe)",
                          .white = "b [new]",
                          .event = "two\nlines",
                          .properties = {{"GN", "7"}}};
    const std::string text = format_sgf(game);
    CHECK(text == R"((;FF[4]GM[4]SZ[20:15]RU[0]EV[two lines]PB[C:\\a.exe]PW[b [new\]]RE[W+1])"
                  R"(TE[time]GN[7];B[aa]C[opening move];W[ba]C[120ms];B[to]C[\];B[aa]))"
                  "\n");
    CHECK(parsed(text).notes == game.notes);
    CHECK(format_sgf(parsed(text)) == text);
}

TEST_CASE("SGF from editors is read along its main line") {
    const GameRecord game = parsed(
        "Sent by mail (twice)\n( ;GaMe[4] RU[Renju] RE[W+Resign] AB[hh] [ii] AW[aa]\r\n"
        "(;W[ob]C[soft\\\r\nbreak](;B[];W[tt])(;B[cc])) (;W[dd]))");
    CHECK(move_string(game.position) == "h8a15i7o14");
    CHECK(game.position.rule() == Rule::renju);
    CHECK(game.opening_length == 3);
    CHECK(game.notes.back().comment == "softbreak");
    CHECK(game.outcome == Outcome::white_wins);
    CHECK(game.reason == resignation);
    CHECK(game.had_variations);
}

TEST_CASE("a rectangle sets up each of its points") {
    CHECK(move_string(parsed("(;AB[aa:bb]AW[ao:co])").position) == "a15a1b15b1a14c1b14");
}

TEST_CASE("no order of a renju set-up makes one of its stones a foul") {
    std::array<std::string, 5> black{"hh", "ih", "jf", "jg", "jh"};
    do {
        const GameRecord game =
            parsed(fmt::format("(;RU[4]AB[{}][{}][{}][{}][{}]AW[ao][co][eo][go])", black[0],
                               black[1], black[2], black[3], black[4]));
        CHECK(game.position.stones().size() == black.size() + 4);
        CHECK_FALSE(game.position.outcome());
    } while (std::ranges::next_permutation(black).found);
}

TEST_CASE("headings and a puzzle's text may follow the first node, and marks are left out") {
    CHECK(format_sgf(parsed("(;C[one]LB[aa:A][bb:B];AB[hh]C[two]PB[Al]RU[Renju];W[aa]RE[W+R])")) ==
          "(;FF[4]GM[4]SZ[15]RU[4]PB[Al]RE[W+R]TE[resignation]C[one\ntwo];B[hh]C[opening "
          "move];W[aa])\n");
}

TEST_CASE("names keep their bytes, even those that look like SGF's own") {
    CHECK(parsed("(;PB[Ren\xE9];B[hh])").black == "Ren\xE9");
    const GameRecord game = parsed("(;CA[Shift_JIS]PB[\x95\\]PW[\x83]];B[hh])");
    CHECK(game.black == "\x95\\");
    CHECK(parsed(format_sgf(game)).white == "\x83]");
}

TEST_CASE("a name ends in the same place whatever CA says, and wherever") {
    for (const char* name :
         {"\x95\\", "\x95\\\x8E\xA6", "\x83]\x83\x93", "\x83]", "\xE6\x9D\x8E", "Ren\xE9"}) {
        for (const char* charset : {"", "CA[gb2312]", "CA[Shift_JIS]", "CA[UTF-8]"}) {
            for (const char* form :
                 {"(;{1}PB[{0}]SZ[20];B[hh];W[ii])", "(;SZ[20]PB[{0}]{1};B[hh];W[ii])"}) {
                const GameRecord game = parsed(fmt::format(fmt::runtime(form), name, charset));
                CHECK(game.black == name);
                CHECK(move_string(game.position) == "h13i12");
                CHECK(parsed(format_sgf(game)).black == name);
            }
        }
    }
    CHECK(error_of([] {
              return parsed("(;PB[Ren\xE9]?SZ[20])");
          }).starts_with("line 1: it is unclear"));
}

TEST_CASE("any short name is read back as it was written") {
    const std::array pieces{"", "\x95", "]", "\\", "[", ";B[", ")"};
    for (const char* charset : {"UTF-8", "GBK"}) {
        for (std::size_t code = 0; code < 16'807; ++code) {  // Up to five pieces.
            GameRecord game{.properties = {{"CA", charset}}};
            for (std::size_t rest = code; rest > 0; rest /= pieces.size()) {
                game.black += pieces[rest % pieces.size()];
            }
            REQUIRE(parsed(format_sgf(game)).black == game.black);
        }
    }
}

TEST_CASE("files with byte-order marks can be joined") {
    CHECK(parsed("\xEF\xBB\xBF(;PB[\xE9])\n\xEF\xBB\xBF(;PB[Bob])").black == "Bob");
}

TEST_CASE("broken SGF is named with its line") {
    const auto error = [](const char* text) { return error_of([&] { return parsed(text); }); };
    CHECK(error("(;GM[1])") == "line 1: GM[1] is another game; Gomoku is GM[4]");
    CHECK(error("(;\r\n;B[hh]\r\n;W[hh])") == "line 3: W[hh] is already taken");
    CHECK(error("(;SZ[9]\n;B[jj])") == "line 2: B[jj] is not a point of the 9x9 board");
    CHECK(error("(;B[hh];B[ii])") == "line 1: move 2: black plays out of turn");
    CHECK(error("(;B[hh]\n;W[]\n;B[ii])") == "line 2: a player passes, which no rule allows");
    CHECK(error("(;AW[hh])") == "line 1: no game has 0 black and 1 white stones");
    CHECK(error("(;AB[hh]AW[aa:hh])") == "line 1: AW[aa:hh] is already taken");
    CHECK(error("(;AB[hh]AW[aa]\nPL[W])") ==
          "line 2: PL gives white the turn, but with these stones it is black's");
    CHECK(error("(;AB[hh]PL[W])") == "no error");
    CHECK(error("(;)\n(;B[hh]\n") == "line 2: the game is cut short: it has no last ')'");
    CHECK(error("(;C[text") == "line 1: a '[' is never closed");
    CHECK(error("(;B[hh]);W[ii])").starts_with("line 1: expected the '('"));
    CHECK(error("(;SZ[99])").starts_with("line 1: unsupported board size"));
}

TEST_CASE("deep nesting needs no deep stack") {
    constexpr int depth = 200'000;
    std::string text;
    for (int i = 0; i < depth; ++i) text += "(;";
    CHECK(move_string(parsed(text + "B[hh]" + std::string(depth, ')')).position) == "h8");
}

}  // namespace
}  // namespace pentad::test
