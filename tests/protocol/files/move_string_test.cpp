#include "protocol/files/move_string.h"

#include <doctest/doctest.h>

#include "tests/error_of.h"

namespace pentad::test {
namespace {

TEST_CASE("move strings are read in any spelling and written in one") {
    for (const char* text : {"h8i9a15", "H8 I9 A15", " h8, i9,\r\na15\n"}) {
        const Position position = parse_move_string(text, {});
        CHECK(move_string(position) == "h8i9a15");
        CHECK(position.at({0, 0}) == Color::black);
        CHECK(position.side_to_move() == Color::white);
    }
}

TEST_CASE("a bad move in a string is named") {
    const auto error = [](const char* text) {
        return error_of([&] { return parse_move_string(text, {}); });
    };
    CHECK(error("h8H8") == "move 2: h8 is already taken");
    CHECK(error("h8i9p1") == "move 3: 'p1' is not a cell from a1 to o15");
    CHECK(error("h") == "move 1: 'h' is not a cell from a1 to o15");
}

}  // namespace
}  // namespace pentad::test
