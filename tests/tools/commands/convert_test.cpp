#include <iostream>
#include <sstream>

#include <doctest/doctest.h>

#include "protocol/files/file.h"
#include "tests/error_of.h"
#include "tests/scratch_folder.h"
#include "tools/commands/commands.h"

namespace pentad::test {
namespace {

std::string convert(const std::vector<std::string>& arguments) {
    return error_of([&] { return convert_command(arguments); });
}

TEST_CASE("convert keeps every game, or asks which one, and replaces nothing unasked") {
    const ScratchFolder folder;
    const std::string sgf = (folder / "two.SGF").string();
    const std::string psq = (folder / "one.Psq").string();
    const std::string pos = (folder / "all.pos").string();
    REQUIRE(convert({"h8i9", "a1b2", "-o", sgf}) == "no error");
    CHECK(convert({sgf, "-o", psq}).starts_with("there are 2 games"));
    CHECK(convert({sgf, "-o", psq, "--game", "2"}) == "no error");
    CHECK(read_file(psq, 99) == "Piskvorky 15x15, 0:0, 0\n1,15,0\n2,14,0\n-1\n");

    CHECK(convert({sgf, "-o", pos}) == "no error");
    CHECK(convert({psq, "-o", pos}).ends_with("--force replaces it"));
    CHECK(convert({psq, "h8h8", "-o", pos, "--force"}) == "move 2: h8 is already taken");
    CHECK(read_file(pos, 99) == "h8i9\na1b2\n");
    CHECK(convert({psq, "-o", pos, "--force"}) == "no error");
    CHECK(read_file(pos, 99) == "a1b2\n");
    CHECK(convert({sgf + "#1", "-o", pos, "--force"}) == "no error");
    CHECK(read_file(pos, 99) == "h8i9\n");
    CHECK(convert({sgf}).starts_with("name the format"));
}

TEST_CASE("convert says what the format loses") {
    const ScratchFolder folder;
    const auto notes = [&](std::string_view sgf, const char* format) {
        write_file(folder / "in", sgf, IfExists::replace);
        const std::ostringstream text;
        std::streambuf* const usual = std::cerr.rdbuf(text.rdbuf());
        convert(
            {(folder / "in").string(), "--to", format, "-o", (folder / "out").string(), "--force"});
        std::cerr.rdbuf(usual);
        return text.str();
    };
    CHECK(notes("(;B[hh])", "pos").empty());
    CHECK(notes("(;SZ[20];B[hh])", "pos") ==
          "pentad: left out the size (--size 20x20) in 1 of 1 games\n");
    CHECK(notes("(;RU[4];B[hh])", "psq") ==
          "pentad: left out the rule (--rule renju) in 1 of 1 games\n");
    CHECK(notes("(;RU[4]RE[B+R];B[hh])", "psq").empty());
    CHECK(notes("(;RE[B+R];B[hh];W[ii])", "psq") ==
          "pentad: left out the result in 1 of 1 games\n");
    CHECK(notes("(;B[hh])(;B[aa])", "pos").ends_with("will be read as one game\n"));
    CHECK(notes("(;B[hh])(;)", "offsets").ends_with("for having no moves\n"));
}

}  // namespace
}  // namespace pentad::test
