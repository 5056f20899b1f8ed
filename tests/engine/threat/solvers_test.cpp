#include <doctest/doctest.h>

#include "engine/threat/vct.h"
#include "tests/support/reference.h"

using namespace pentad;
using namespace pentad::reference;

namespace {

using Board = ThreatBoard<Rule::freestyle>;
constexpr VcfEffort whole_vcf{.exhaustive = true, .budget = 1'000'000};

Position crowded_position(std::mt19937& random, int max_side, int percent) {
    const BoardSize size = random_size(random, max_side);
    return random_position(random, size, size.area() * percent / 100);
}

/// Every block is forced, and the last move makes two fives before the defender has one.
void check_vcf_line(Position position, std::span<const Cell> line) {
    const Color attacker = position.side_to_move();
    for (const Cell move : line) {
        if (position.side_to_move() != attacker) {
            REQUIRE(fives(position, opponent(attacker)).empty());
            REQUIRE(fives(position, attacker) == Cells{move});
        }
        position.play(move);
    }
    REQUIRE(fives(position, opponent(attacker)).empty());
    REQUIRE(fives(position, attacker).size() >= 2);
}

/// Follows the solver's attack against every legal reply.
void check_vct(Position& position, VctTable& table) {
    const Color attacker = position.side_to_move();
    if (has_vcf(position)) return;
    Board board(position);
    const auto win = VctSolver<Rule::freestyle>(table).solve(board, 100'000);
    REQUIRE(win);
    position.play(win->line.front());
    REQUIRE(fives(position, opponent(attacker)).empty());
    REQUIRE_FALSE(position.is_full());
    for (const Cell reply : free_cells(position)) {
        position.play(reply);
        check_vct(position, table);
        position.undo();
    }
    position.undo();
}

}  // namespace

TEST_CASE("the defences to a double four are exactly the moves that stop it, and own fours") {
    std::mt19937 random(3);
    int threatened = 0;
    for (int round = 0; round < 150; ++round) {
        Position position = crowded_position(random, 11, 35);
        const Color defender = position.side_to_move();
        const auto defences = defences_to_double_four(Board(position));
        REQUIRE(defences.has_value() == !double_fours(position, opponent(defender)).empty());
        if (!defences) continue;
        ++threatened;
        Cells expected = window_cells(position, defender, 3);
        for (const Cell move : free_cells(position)) {
            position.play(move);
            if (double_fours(position, opponent(defender)).empty()) expected.insert(move);
            position.undo();
        }
        REQUIRE(cells_of(*defences) == expected);
    }
    CHECK(threatened > 30);
}

TEST_CASE("the exhaustive VCF solver agrees with brute force, and the quick one is sound") {
    std::mt19937 random(4);
    VcfSolver<Rule::freestyle> solver;
    int long_wins = 0;
    for (int round = 0; round < 600; ++round) {
        Position position = crowded_position(random, 9, 40);
        Board board(position);
        const Key key = board.key();
        const bool expected = has_vcf(position);
        REQUIRE(solver.solve(board, whole_vcf) == expected);
        if (expected) check_vcf_line(position, solver.line());
        if (expected && solver.plies() >= 7) ++long_wins;
        if (solver.solve(board)) check_vcf_line(position, solver.line());
        REQUIRE(board.key() == key);
    }
    CHECK(long_wins > 10);
}

TEST_CASE("every move outside the defences to a VCF loses to one") {
    std::mt19937 random(5);
    VcfSolver<Rule::freestyle> solver;
    int long_threats = 0;
    for (int round = 0; round < 500; ++round) {
        Position position = crowded_position(random, 9, 40);
        Board board(position);
        const auto defences = solver.defences(board, whole_vcf);
        if (!defences || solver.plies() < 5) continue;
        ++long_threats;
        for (const Cell move : free_cells(position)) {
            if (defences->contains(move)) continue;
            position.play(move);
            REQUIRE(has_vcf(position));
            position.undo();
        }
    }
    CHECK(long_threats > 30);
}

TEST_CASE("a VCT wins against every legal reply, and no win in five plies is missed") {
    std::mt19937 random(6);
    VctTable table(1U << 14U);
    int wins = 0;
    for (int round = 0; round < 700; ++round) {
        Position position = crowded_position(random, 8, 28);
        if (has_vcf(position)) continue;
        Board board(position);
        const auto win = VctSolver<Rule::freestyle>(table).solve(board, 100'000);
        if (!win) {
            REQUIRE_FALSE(wins_within(position, 5));
        } else if (win->plies <= 13) {
            ++wins;
            check_vct(position, table);
        }
    }
    CHECK(wins > 15);
}
