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
    CHECK(convert({sgf}).starts_with("name the format"));
}

}  // namespace
}  // namespace pentad::test
