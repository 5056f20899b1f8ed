#include "protocol/files/opening_file.h"

#include <doctest/doctest.h>

#include "protocol/files/file.h"
#include "protocol/files/move_string.h"
#include "protocol/text.h"
#include "tests/error_of.h"
#include "tests/support/stone_sets.h"

namespace pentad::test {
namespace {

TEST_CASE("openings are offsets from the centre, with y downwards") {
    CHECK(move_string(parse_openings("0,0, 1,-1, -7,7", {}).front()) == "h8i9a1");
    CHECK(parse_openings("-10,7", {20, 15}).front().at({0, 14}) == Color::black);
}

TEST_CASE("the layout of an opening list does not matter") {
    for (const char* text : {"0,0, 1,0\n2,2\n", "0,0,1,0\r\n2,2", "0,0, 1,0\r2,2\r",
                             "\xEF\xBB\xBF 0 , 0 ,\t1,0, \n\n  \n2,2\n\n"}) {
        CHECK(format_openings(parse_openings(text, {})) == "0,0, 1,0\n2,2\n");
    }
}

TEST_CASE("a broken opening is named with its line") {
    const auto error = [](const char* text) {
        return error_of([&] { return parse_openings(text, {}); });
    };
    CHECK(error("0,0\r\n\r\n0,0, 8,0") == "line 3: 8,0 is off the 15x15 board");
    CHECK(error("0,0, 0,0") == "line 1: 0,0 is already taken");
    CHECK(error("0,0, 1") == "line 1: the last stone has no y offset");
    CHECK(error("h8i9").starts_with("line 1: 'h8i9' is not an offset"));
    CHECK(error("0,0, 0,1, 1,0, 1,1, 2,0, 2,1, 3,0, 3,1, 4,0") ==
          "line 1: the game is already over");
    CHECK(error(" \n") == "there are no openings");
}

TEST_CASE("Gomocup's opening lists survive a round trip" * doctest::skip(!has_shared_cases())) {
    for (const auto& file : std::filesystem::directory_iterator(PENTAD_SHARED_CASES "/openings")) {
        const std::string original = read_file(file.path(), 1U << 20U);
        CHECK(split(format_openings(read_openings(file.path(), {20, 20})), ", \r\n") ==
              split(original, ", \r\n"));
    }
}

}  // namespace
}  // namespace pentad::test
