#include <doctest/doctest.h>

#include "engine/threat/vct.h"
#include "tests/support/reference.h"

namespace pentad::reference {
namespace {

constexpr VcfEffort whole_vcf{.exhaustive = true, .budget = 1'000'000};

Position crowded_position(std::mt19937& random, Rule rule, int max_side, int percent) {
    const BoardSize size = random_size(random, max_side);
    return random_position(random, size, size.area() * percent / 100, rule);
}

/// Every move is legal, every reply is a block, and the last four has none.
void check_vcf_line(Position position, std::span<const Cell> line) {
    const Color attacker = position.side_to_move();
    for (const Cell move : line) {
        REQUIRE(position.is_legal(move));
        if (position.side_to_move() != attacker) REQUIRE(blocks(position).contains(move));
        position.play(move);
        if (position.side_to_move() != attacker) {
            REQUIRE(fives(position, opponent(attacker)).empty());
            REQUIRE_FALSE(fives(position, attacker).empty());
        }
    }
    REQUIRE(blocks(position).empty());
}

/// Follows the solver's attack against every legal reply.
template <Rule rule>
void check_vct(Position& position, VctTable& table) {
    const Color attacker = position.side_to_move();
    if (has_vcf(position)) return;
    ThreatBoard<rule> board(position);
    const ThreatWin win = VctSolver<rule>(table).solve(board, 100'000).value_or(ThreatWin{});
    REQUIRE_FALSE(win.line.empty());
    REQUIRE(position.is_legal(win.line.front()));
    position.play(win.line.front());
    REQUIRE(fives(position, opponent(attacker)).empty());
    REQUIRE_FALSE(position.is_full());
    for (const Cell reply : free_cells(position)) {
        if (!position.is_legal(reply)) continue;
        position.play(reply);
        check_vct<rule>(position, table);
        position.undo();
    }
    position.undo();
}

}  // namespace

TEST_CASE("the blocks to a four are exactly the legal moves that stop it") {
    std::mt19937 random(13);
    for_each_rule([&]<Rule rule>() {
        for (int round = 0; round < scaled(40); ++round) {
            Position position = crowded_position(random, rule, 10, 50);
            for (const Cell four : window_cells(position, position.side_to_move(), 3)) {
                position.play(four);
                const Blocks found = blocks_to_five(ThreatBoard<rule>(position));
                REQUIRE(Cells(found.begin(), found.end()) == blocks(position));
                position.undo();
            }
        }
    });
}

TEST_CASE("the defences to a winning four are exactly the moves that stop it, and own fours") {
    std::mt19937 random(3);
    for_each_rule([&]<Rule rule>() {
        VcfSolver<rule> solver;
        int threatened = 0;
        for (int round = 0; round < scaled(600); ++round) {
            Position position = crowded_position(random, rule, 10, 40);
            const Color defender = position.side_to_move();
            ThreatBoard<rule> board(position);
            const Defences defences = solver.defences(board).value_or(Defences{});
            INFO(diagram(position));
            REQUIRE((defences.plies_if_ignored == 4) ==
                    !winning_fours(position, opponent(defender)).empty());
            if (defences.plies_if_ignored != 4) continue;
            ++threatened;
            const Cells fours = window_cells(position, defender, 3);
            Cells expected;
            for (const Cell move : free_cells(position)) {
                if (!position.is_legal(move)) continue;
                position.play(move);
                if (fours.contains(move) || winning_fours(position, opponent(defender)).empty()) {
                    expected.insert(move);
                }
                position.undo();
            }
            REQUIRE(cells_of(defences.moves) == expected);
        }
        CHECK(threatened > 5);
    });
}

TEST_CASE("the exhaustive VCF solver agrees with brute force, and the quick one is sound") {
    std::mt19937 random(4);
    for_each_rule([&]<Rule rule>() {
        VcfSolver<rule> solver;
        int long_wins = 0;
        for (int round = 0; round < scaled(200); ++round) {
            Position position = crowded_position(random, rule, 9, 40);
            ThreatBoard<rule> board(position);
            const Key key = board.key();
            const bool expected = has_vcf(position);
            REQUIRE(solver.solve(board, whole_vcf) == expected);
            if (expected) check_vcf_line(position, solver.line());
            if (expected && solver.plies() >= 5) ++long_wins;
            if (solver.solve(board)) check_vcf_line(position, solver.line());
            REQUIRE(board.key() == key);
        }
        CHECK(long_wins > 3);
    });
}

TEST_CASE("every legal move outside the defences to a VCF loses to one") {
    std::mt19937 random(5);
    for_each_rule([&]<Rule rule>() {
        VcfSolver<rule> solver;
        int long_threats = 0;
        for (int round = 0; round < scaled(150); ++round) {
            Position position = crowded_position(random, rule, 9, 40);
            ThreatBoard<rule> board(position);
            const Defences defences = solver.defences(board, whole_vcf).value_or(Defences{});
            if (defences.plies_if_ignored < 6) continue;
            ++long_threats;
            for (const Cell move : free_cells(position)) {
                if (defences.moves.contains(move) || !position.is_legal(move)) continue;
                const TrialMove trial(board, move);
                REQUIRE(solver.solve(board, whole_vcf));
            }
        }
        CHECK(long_threats > 3);
    });
}

TEST_CASE("a VCT wins against every legal reply, and no win in five plies is missed") {
    std::mt19937 random(6);
    VctTable table(1U << 14U);
    int wins = 0;
    for_each_rule([&]<Rule rule>() {
        for (int round = 0; round < scaled(120); ++round) {
            Position position = crowded_position(random, rule, 8, 28);
            if (has_vcf(position)) continue;
            ThreatBoard<rule> board(position);
            const auto win = VctSolver<rule>(table).solve(board, 100'000);
            if (!win) {
                REQUIRE_FALSE(wins_within(position, 5));
            } else if (win->plies <= 11) {
                ++wins;
                check_vct<rule>(position, table);
            }
        }
    });
    CHECK(wins > 5);
}

}  // namespace pentad::reference
