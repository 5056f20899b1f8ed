#include <doctest/doctest.h>

#include "protocol/files/file.h"
#include "tests/error_of.h"
#include "tests/scratch_folder.h"
#include "tools/commands/commands.h"

namespace pentad::test {
namespace {

using Words = std::vector<std::string>;

TEST_CASE("verify accepts what solve writes, and not a cut copy or another rule") {
    const ScratchFolder folder;
    const std::string proof = (folder / "proof.sgf").string();
    // The fifth stone makes six in a row.
    const Words solve{"c8a1d8a15e8o1g8o15h8a8", "--time", "60000", "--proof", proof};
    REQUIRE(solve_command(solve) == 0);
    CHECK(verify_command(Words{proof}) == 0);
    CHECK(verify_command(Words{proof, "--rule", "standard", "--json"}) == 1);
    CHECK(error_of([&] { return solve_command(solve); }).find("exists") != std::string::npos);

    std::string text = read_file(proof, 1000);
    write_file(proof, text.erase(text.rfind(';'), 6), IfExists::replace);
    CHECK(verify_command(Words{proof}) == 1);
}

TEST_CASE("solve refuses a finished game") {
    CHECK(error_of([] { return solve_command(Words{"a1b1a2b2a3b3a4b4a5"}); }) ==
          "the game is over: black has won");
    CHECK(error_of([] {
              return solve_command(Words{"h8a15i8a13j10a11j9o1j8o3", "--rule", "renju"});
          }) == "the game is over: black's j8 was forbidden, so white has won");
}

}  // namespace
}  // namespace pentad::test
