#include "protocol/client/reply.h"

#include <tuple>

#include <doctest/doctest.h>

#include "protocol/client/fault.h"

namespace pentad::test {
namespace {

TEST_CASE("remarks are told from replies") {
    for (const char* line : {"", "MESSAGE 7,7", "debug x", "INFO DEPTH 3"}) CHECK(is_remark(line));
    for (const char* line : {"7,7", "ERROR no", "MESSAGES"}) CHECK_FALSE(is_remark(line));
}

TEST_CASE("only a winning score is an announcement") {
    CHECK(announced_win("MESSAGE depth 12 score +M9 nodes 81234") == 9);
    CHECK(announced_win("MESSAGE Depth 5-9 | Eval +M11 | Time 3ms") == 11);
    CHECK_FALSE(announced_win("MESSAGE depth 12 score -M8"));
    CHECK_FALSE(announced_win("MESSAGE score 35 not +M9"));
}

TEST_CASE("a move is two integers") {
    const Position position({20, 15});
    CHECK(parse_move_reply("19 , 14", position) == Cell(19, 14));
    for (const char* line : {"7", "7,", "7,7,1", "14,19", "99999999999,0"}) {
        CHECK_THROWS_AS(std::ignore = parse_move_reply(line, position), EngineFault);
    }
}

}  // namespace
}  // namespace pentad::test
