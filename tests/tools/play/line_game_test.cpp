#include "tools/play/line_game.h"

#include <sstream>

#include <doctest/doctest.h>

#include "protocol/files/move_string.h"
#include "tools/play/board_text.h"

namespace pentad::test {
namespace {

/// A game against an opponent who fills the top row from the left.
struct ScriptedGame {
    std::optional<Outcome> outcome;
    std::string screen;

    ScriptedGame(Color human, const std::string& typed, const Position& start = Position()) {
        const auto opponent = [x = 0](const Position&) mutable { return Cell(x++, 0); };
        std::istringstream input(typed);
        std::ostringstream output;
        outcome = play_line_game(start, human, opponent, input, output);
        screen = output.str();
    }

    [[nodiscard]] bool shows(std::string_view text) const {
        return screen.find(text) != std::string::npos;
    }
};

TEST_CASE("the board has row 1 at the bottom and marks the last stone") {
    CHECK(board_text(parse_move_string("a1c3f5", {6, 5})) ==
          "   A B C D E F\n"
          " 5 . . . . .(X)5\n"
          " 4 . . . . . . 4\n"
          " 3 . . O . . . 3\n"
          " 2 . . . . . . 2\n"
          " 1 X . . . . . 1\n"
          "   A B C D E F\n");
}

TEST_CASE("moves are taken in any letter case and with stray spaces") {
    const ScriptedGame game(Color::black, "h8\n  I8 \r\n\nj 8\nK8\nl8");
    CHECK(game.outcome == Outcome::black_wins);
    CHECK(game.screen.ends_with("You win!\n"));
}

TEST_CASE("the engine opens when the person is white") {
    const ScriptedGame game(Color::white, "h8\ni8\nj8\nk8\n");
    CHECK(game.outcome == Outcome::black_wins);
    CHECK(game.screen.ends_with("Pentad plays e15.\nPentad wins.\n"));
}

TEST_CASE("a bad move gets a reason and another try") {
    const ScriptedGame game(Color::black, "h8\nA15\nz9\nh1 2\ni8\n");
    CHECK(game.shows("a15 is already taken.\n"));
    CHECK(game.shows("'z9' is not a cell from a1 to o15.\n"));
    CHECK(game.shows("'h1 2' is not a cell"));
    CHECK(game.shows("Pentad plays b15."));
    CHECK_FALSE(game.shows("Pentad plays c15."));
}

TEST_CASE("quit and the end of input leave the game") {
    CHECK_FALSE(ScriptedGame(Color::black, "h8\n").outcome);
    const ScriptedGame game(Color::black, " QUIT\nh8\n");
    CHECK_FALSE(game.outcome);
    CHECK_FALSE(game.shows("Pentad plays"));
}

TEST_CASE("a game ends in a draw when the board is full") {
    const Position start =
        parse_move_string("a5c5b5d5e5a4c4b4d4e4a3c3b3d3e3a2c2b2d2e2a1c1b1d1", {5, 5});
    const ScriptedGame game(Color::black, "e1\n", start);
    CHECK(game.outcome == Outcome::draw);
    CHECK(game.screen.ends_with("a draw.\n"));
}

}  // namespace
}  // namespace pentad::test
