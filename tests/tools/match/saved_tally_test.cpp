#include "tools/match/saved_tally.h"

#include <doctest/doctest.h>

#include "protocol/files/file.h"
#include "tests/error_of.h"
#include "tests/scratch_folder.h"

namespace pentad::test {
namespace {

TEST_CASE("saved games pair up within a file, and never with their own repeats") {
    const ScratchFolder folder;
    const auto file = [&](const char* name, const char* text) {
        write_file(folder / name, text, IfExists::fail);
        return (folder / name).string();
    };
    const Tally tally = tally_of_saved_games(
        std::vector{file("again.sgf", "(;GN[1]RE[B+1])(;GN[1]RE[B+1])(;GN[2]RE[B+1])(;GN[3]RE[0])"),
                    file("other.sgf", "(;GN[4]RE[W+1])(;GN[2]RE[W+1])(;GN[1]RE[B+1])")});
    CHECK(tally.games() == 7);
    CHECK(tally.side(Side::a).wins == 5);
    CHECK(tally.pairs() == PairCounts{0, 0, 1, 0, 1});
    CHECK(error_of([&] {
              return tally_of_saved_games(std::vector{file("x.sgf", "(;B[hh])")});
          }).ends_with("did not save"));
}

}  // namespace
}  // namespace pentad::test
