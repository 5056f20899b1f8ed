#include "tools/play/session.h"

#include <sstream>

#include <doctest/doctest.h>

#include "protocol/files/file.h"
#include "protocol/files/move_string.h"
#include "tests/scratch_folder.h"
#include "tools/play/board_text.h"
#include "tools/play/plain_mode.h"

namespace pentad::test {
namespace {

using namespace play;  // NOLINT(google-build-using-namespace)
using doctest::Contains;

/// Sessions that share an autosave folder.
struct Sitting {
    ScratchFolder folder;
    Session session = open();

    [[nodiscard]] Session open() const {
        return Session({.seed = 1,
                        .autosave_folder = folder / "state",
                        .review_folder = folder.path(),
                        .review_nodes = 20'000});
    }
    [[nodiscard]] std::string path(std::string_view name) const { return (folder / name).string(); }
    [[nodiscard]] std::string moves() const { return move_string(session.game().position()); }

    /// Types the lines in plain mode, and returns what it prints.
    doctest::String type(const std::string& lines) {
        std::istringstream input(lines);
        std::ostringstream output;
        run_plain(session, "", input, output);
        return output.str().c_str();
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

TEST_CASE_FIXTURE(Sitting, "moves are taken in any letter case and with stray spaces") {
    CHECK(type("NEW two\nh8\na1\n  I8 \r\n\na2\nj 8\na3\nK8\na4\nl8") ==
          Contains("Black wins with five at h8-l8."));
    CHECK(session.execute("m8") == "The game is over; type review, new, undo, save or quit.");
}

TEST_CASE_FIXTURE(Sitting, "a finished game offers its review, which writes new files") {
    CHECK(session.execute("review") == "There are no moves to review yet.");
    CHECK(type("new two\nh8\na1\ni8\na3\nj8\na5\nk8\na7\nl8") == Contains("Type review to see"));
    CHECK(type("review") == Contains("The losing move is white's"));
    CHECK(type("save " + path("won") + "\nreview") == Contains(path("won-review.html").c_str()));
    CHECK(std::filesystem::exists(folder / "game-review.sgf"));
    CHECK(session.game().is_over());
}

TEST_CASE_FIXTURE(Sitting, "a bad line gets a one-line reason and changes nothing") {
    type("new two renju\nf8\na1\ng8\na3\nh9\na5\nh10\na7");
    const std::string before = moves();
    CHECK(session.execute("F8") == "f8 is already taken.");
    CHECK(session.execute("z9") == "'z9' is not a cell from a1 to o15.");
    CHECK(session.execute("h1 2") == "'h1 2' is not a cell from a1 to o15.");
    CHECK(session.execute("h8") == "h8 is forbidden: black may not make two open threes at once.");
    CHECK(session.execute("hnit") == "'hnit' is not a move or a command; help lists them.");
    CHECK(session.execute("level 11") == "Expected a whole number from 1 to 10, not '11'.");
    CHECK(session.execute("new 99").starts_with("Expected a size"));
    CHECK(session.execute("load " + path("none.sgf")).ends_with("No such file or directory."));
    CHECK(session.execute("black") == "There is no colour to choose now.");
    CHECK(moves() == before);
    CHECK(symbol_at(session.game().position(), {7, 7}) == '#');
}

TEST_CASE_FIXTURE(Sitting, "undo and redo go from one of the person's turns to the next") {
    CHECK(type("new white\nundo") == Contains("There is nothing to undo."));
    type("a1");
    const std::string earlier = moves();
    type("o15");
    const std::string later = moves();
    type("undo");
    CHECK(moves() == earlier);
    type("undo\nredo\nredo");
    CHECK(moves() == later);
    CHECK(type("undo\no1\nredo") == Contains("There is nothing to redo."));
}

TEST_CASE_FIXTURE(Sitting, "a hint gives its reason and plays nothing") {
    CHECK(type("new two\nh8\ng8\ni8\ng9\nj8\nf9\nk8\nhint") ==
          Contains("Hint: l8 blocks the four at h8-k8"));
    CHECK(moves() == "h8g8i8g9j8f9k8");
}

TEST_CASE_FIXTURE(Sitting, "a game is saved and loaded in every format") {
    type("h8\na1");
    const std::string saved = moves();
    for (const char* name : {"my game.SGF", "b.psq", "c.pos", "no extension"}) {
        type("save " + path(name) + "\nnew\nload " + path(name));
        CHECK(moves() == saved);
    }
}

TEST_CASE_FIXTURE(Sitting, "another file is replaced only after a yes") {
    write_file(path("old.pos"), "a1", IfExists::fail);
    CHECK(type("new two\nh8\nsave " + path("old.pos") + "\ni9") == Contains("Not saved."));
    CHECK(read_file(path("old.pos"), 99) == "a1");
    type("save " + path("old.pos") + "\nYes\nj10\nsave " + path("old.pos"));
    CHECK(read_file(path("old.pos"), 99) == "h8i9j10\n");
}

TEST_CASE_FIXTURE(Sitting, "a resignation is saved, and can be undone") {
    CHECK(type("h8\nresign\nsave " + path("a.sgf")) ==
          Contains("White wins by resignation. Pentad wins."));
    CHECK(type("new\nload " + path("a.sgf")) == Contains("White wins by resignation."));
    type("undo");
    CHECK(session.game().position().stones().size() == 2);
    CHECK_FALSE(session.game().is_over());
}

TEST_CASE_FIXTURE(Sitting, "another program's game keeps its position and its names") {
    write_file(path("in.sgf"), "(;SZ[9]PB[Ann];B[ee]C[solid])", IfExists::fail);
    type("load " + path("in.sgf") + "\nsave " + path("out.sgf"));
    CHECK(read_file(path("out.sgf"), 99) == "(;FF[4]GM[4]SZ[9]RU[0]PB[Ann];B[ee]C[solid])\n");
}

TEST_CASE_FIXTURE(Sitting, "the last unfinished game resumes with its settings") {
    CHECK_THROWS_WITH(open().resume(), Contains("no unfinished game"));
    type("level 2\nnew white 20x12 caro\na1");
    const std::string unfinished = moves();
    type("new\nresign");
    session = open();
    session.resume();
    CHECK(moves() == unfinished);
    CHECK(session.strength().level == Level(2));
    CHECK(session.game().setup().engine_seat == Seat::first);
    CHECK(session.game().position().rule() == Rule::caro);
    CHECK(session.game().position().size() == BoardSize{20, 12});
}

TEST_CASE_FIXTURE(Sitting, "only a game in which the person has moved is resumed") {
    type("new two\na1\nb2");
    for (const char* lines : {"new white", "new black\nh8\nundo", "new white\na1\nundo",
                              "load h8i9j10\nundo", "new\nresign\nundo"}) {
        type(lines);
        session = open();
        session.resume();
        CHECK(moves() == "a1b2");
    }
}

TEST_CASE_FIXTURE(Sitting, "damaged autosaves are passed over with a warning") {
    type("new two\na1");
    write_file(folder / "state" / "autosave-x.sgf", "", IfExists::fail);
    write_file(folder / "state" / "autosave-y.sgf", "(;B[hh", IfExists::fail);
    write_file(folder / "state" / "autosave-z.sgf", "(;)", IfExists::fail);
    session = open();
    CHECK(doctest::String(session.resume().c_str()) == Contains("Skipped autosave-y.sgf: line 1"));
    CHECK(moves() == "a1");
}

TEST_CASE_FIXTURE(Sitting, "what was asked for wins over a saved game") {
    type("level 1\nh8\nsave " + path("a.sgf"));
    for (const std::optional<Seat> seat : {std::optional(Seat::first), {}}) {
        session = Session({.setup = {.engine_seat = seat},
                           .strength = {.level = Level(3)},
                           .keeps_seats = true,
                           .keeps_level = true,
                           .autosave_folder = folder / "state"});
        session.resume();
        CHECK(session.game().setup().engine_seat == seat);
        session.load(path("a.sgf"));
        CHECK(session.game().setup().engine_seat == seat);
        CHECK(session.strength().level == Level(3));
    }
}

TEST_CASE_FIXTURE(Sitting, "playing on keeps the names, and the comments of the moves that stay") {
    write_file(path("in.sgf"), "(;PB[Ann];B[hh]C[solid];W[aa]C[odd])", IfExists::fail);
    type("new two\nload " + path("in.sgf") + "\nundo\ni9");
    session = open();
    session.resume();
    type("save " + path("out.sgf"));
    const std::string text = read_file(path("out.sgf"), 999);
    CHECK(text.starts_with("(;FF[4]GM[4]SZ[15]RU[0]PB[Ann]"));
    CHECK(text.ends_with(";B[hh]C[solid];W[ig])\n"));
}

TEST_CASE_FIXTURE(Sitting, "a bare save offers the loaded file, and writes the new level") {
    CHECK(type("h8\nsave " + path("a.sgf") + "\nload " + path("a.sgf") + "\nlevel 5\nsave\nyes") ==
          Contains("a.sgf already exists."));
    const doctest::String text = read_file(path("a.sgf"), 999).c_str();
    CHECK(text == Contains("PENTADLEVEL[5]"));
    CHECK(text == Contains("PW[Pentad level 5]"));
}

TEST_CASE_FIXTURE(Sitting, "play goes on, with one warning, when the autosave fails") {
    write_file(folder / "state", "", IfExists::fail);
    CHECK(type("h8") == Contains("--resume will not find this game"));
    CHECK(type("a1") != Contains("--resume"));
    CHECK(session.game().position().stones().size() == 4);
}

TEST_CASE_FIXTURE(Sitting, "Swap2 passes the choice back and forth, and resumes midway") {
    CHECK(type("new two swap2\nh8\nh9\nj10") == Contains("Player 2, choose black, white or add"));
    type("add\na1");
    session = open();
    session.resume();
    CHECK(session.prompt() == "Player 2, place a black stone, 1 to go");
    CHECK(type("b2\nadd") == Contains("Stones can be added only once"));
    type("white");
    CHECK(session.game().state().black_seat == Seat::second);
    CHECK(session.game().state().seat_to_act() == Seat::first);
}

TEST_CASE_FIXTURE(Sitting, "the engine makes and answers offers") {
    CHECK(type("new white swap2") == Contains("Pentad opens with"));
    CHECK(type("black") == Contains("Pentad plays"));
    CHECK(type("new black\nh8\na1\nh9") == Contains("Pentad takes black."));
    CHECK(session.game().state().black_seat == Seat::second);
}

TEST_CASE_FIXTURE(Sitting, "a full board is a draw") {
    CHECK(type("new two 5\nload a5c5b5d5e5a4c4b4d4e4a3c3b3d3e3a2c2b2d2e2a1c1b1d1\ne1") ==
          Contains("The board is full: a draw."));
}

}  // namespace
}  // namespace pentad::test
