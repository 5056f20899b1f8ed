#include "protocol/files/proof_file.h"

#include <doctest/doctest.h>

#include "engine/proof/checker.h"
#include "engine/proof/solve.h"
#include "protocol/files/move_string.h"
#include "tests/error_of.h"

namespace pentad::test {
namespace {

const std::string three = "(;GM[4];B[hh];W[aa];B[ih];W[oa];B[jh];W[ao]";

bool holds(const std::string& text) {
    return check_proof(parse_proof(text, Position()).proof).is_proved();
}

TEST_CASE("a proof of a win or of a loss reads back as it was written") {
    for (const char* moves : {"h8a1i8a15j9o1", "h8a1i8a15j9o1i9"}) {
        Position position = parse_move_string(moves, {16, 15});
        position.set_rule(Rule::standard);
        const Solution solution = solve(
            position, {.nodes = 1'000'000, .memory = SolveSettings::least_memory, .shrinks = true});
        REQUIRE(solution.proof);
        const std::string text = format_proof(*solution.proof);
        const Proof copy = parse_proof(text, Position()).proof;
        CHECK(move_string(copy.position) == moves);
        CHECK(copy.winner == Color::black);
        CHECK(format_proof(copy) == text);
        CHECK(check_proof(copy).is_proved());
    }
}

TEST_CASE("a proof may be written by hand, with or without its mark") {
    CHECK(holds(three + "GB[1];B[kh](;W[gh];B[lh])(;W[];B[gh]))"));
    CHECK(holds(three + "\r\n;B[KH];C[open](;W[tt];C[five];B[gh])(;W[gh];B[lh]))\r\n"));
    CHECK(holds(three + ";B[kh]GB[1](;W[gh];B[lh])(;W[];B[gh]))"));
    CHECK_FALSE(holds(three + "GW[1];B[kh](;W[gh];B[lh])(;W[];B[gh]))"));
    CHECK_FALSE(holds(three + "GB[1];B[kh];W[gh];B[lh])"));
    CHECK_FALSE(holds(three + "GB[1];B[kh];W[];B[gh])"));
    CHECK_FALSE(holds(three + "GB[1];B[kh](;W[gh])(;W[];B[gh]))"));
    CHECK_FALSE(holds(three + "GB[1];B[];W[];B[gh])"));
    CHECK_FALSE(holds(three + "GB[1])"));
    const std::string four = "(;GM[4];AB[hh][ih][jh][kh]AW[aa][oa][ao]";
    CHECK(holds(four + "(;W[gh];B[lh])(;W[];B[gh]))"));
    CHECK_FALSE(holds(four + ";AW[lh][gh]AB[cc][ee](;W[gh];B[lh])(;W[];B[gh]))"));
}

TEST_CASE("a file that is no proof is refused with the cause") {
    const auto error = [](const std::string& text) {
        return error_of([&] { return holds(text); });
    };
    CHECK(error(three + ";B[kh];W[gh];B[lh])").starts_with("it is a game and not a proof"));
    CHECK(error(three + "GB[1]\n;B[kh];B[gh])") == "line 2: black plays out of turn");
    CHECK(error(three + "GB[1];B[kh]W[gh])") == "line 1: a node has two moves");
    CHECK(error(three + "GB[1];B[zz])") == "line 1: B[zz] is not a point of the 15x15 board");
    CHECK(error(three + "GB[1];AB[kh])").ends_with("within the proof"));
    CHECK(error("(;AB[hh]GB[2];AW[aa];W[bb])").ends_with("within the proof"));
    CHECK(error(three + ";B[kh](;W[gh]GW[2];B[lh])(;W[];B[gh]))").ends_with("any fork or pass"));
    CHECK(error("(;GB[1];W[aa])") == "the proof's first move is out of turn");
    CHECK(error(three + "GB[1])(;)").starts_with("line 1: expected the end of the file"));
}

}  // namespace
}  // namespace pentad::test
