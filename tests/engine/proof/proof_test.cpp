#include <algorithm>

#include "engine/proof/checker.h"
#include "engine/proof/solve.h"
#include "tests/support/full_replay.h"
#include "tests/support/reference.h"
#include "tests/support/stone_sets.h"

namespace pentad::reference {
namespace {

Solution solved(const Position& position, std::uint64_t nodes) {
    return solve(position, {.nodes = nodes, .memory = SolveSettings::least_memory});
}

/// The most passes on any one line.
int nesting_of(const Proof& proof, Turn turn) {
    int most = 0;
    for (const ProofMove& move : proof.moves_of(turn)) {
        most = std::max(most, nesting_of(proof, move.next) + (move.is_pass() ? 1 : 0));
    }
    return most;
}

/// Drops a move, changes one, lets a pass stand for all, or gives the defender another stone.
Proof altered(Proof proof, std::mt19937& random) {
    const Cells free = free_cells(proof.position);
    const Cell cell = *std::next(free.begin(), random() % free.size());
    ProofMove& move = proof.moves[random() % proof.moves.size()];
    const auto replies = proof.moves_of(move.next);
    switch (random() % 6) {
        case 0:
            move.next = {move.next.first + 1, std::max(move.next.count, 1U) - 1};
            break;
        case 1:
            move.next.count = std::max(move.next.count, 1U) - 1;
            break;
        case 2:
            if (move.next.count == 1) proof.moves[move.next.first].cell = cell;
            break;
        case 3:
            if (replies.size() > 1) move.next = {move.next.first + move.next.count - 1, 1};
            break;
        default:
            proof.position.place({cell, opponent(proof.winner)});
    }
    if (move.next.count == 0) move.next = {};
    return proof;
}

TEST_CASE("the checker agrees with full replay, on proofs and on altered ones") {
    std::mt19937 random(61);
    int nested = 0;
    int rejected = 0;
    int kept = 0;
    for (const Rule rule : all_rules) {
        CAPTURE(name_of(rule));
        for (int proofs = 0; proofs < scaled(10);) {
            const Position position = random_position(random, {7, 7}, 20 + random() % 8, rule);
            if (position.outcome()) continue;
            const Solution solution = solved(position, 3000);
            if (!solution.proof || solution.proof_size < 8 || solution.proof_size > 400) continue;
            ++proofs;
            const Proof proof = as_tree(*solution.proof);
            REQUIRE(proof.moves.size() == solution.proof_size);
            REQUIRE(check_proof(proof, {.threads = 2}).is_proved());
            REQUIRE(holds_under_full_replay(proof));
            nested += nesting_of(proof, proof.root) > 1 ? 1 : 0;
            for (int change = 0; change < 12; ++change) {
                const Proof other = altered(proof, random);
                if (other.position.outcome()) continue;
                const bool holds = holds_under_full_replay(other);
                REQUIRE(check_proof(other).is_proved() == holds);
                ++(holds ? kept : rejected);
            }
        }
    }
    CHECK(nested > 10);
    CHECK(rejected > 100);
    CHECK(kept > 50);
}

TEST_CASE("a verdict agrees with brute force on nearly full boards") {
    std::mt19937 random(62);
    int verdicts = 0;
    for (const Rule rule : all_rules) {
        for (int round = 0; round < scaled(20); ++round) {
            Position position = random_position(random, {6, 6}, 22, rule);
            if (position.outcome()) continue;
            const Solution solution = solved(position, 2000);
            const int plies = plies_to_five(solution.report.score);
            if (!solution.proof || plies > 5) continue;
            ++verdicts;
            CHECK((is_win(solution.report.score) ? wins_within(position, plies)
                                                 : loses_within(position, plies)));
        }
    }
    CHECK(verdicts > 5);
}

Position after(std::initializer_list<Cell> moves, Rule rule = Rule::freestyle) {
    Position position({}, rule);
    for (const Cell cell : moves) position.play(cell);
    return position;
}

TEST_CASE("a loss to no direct threat is proved under every rule") {
    for (const Rule rule : all_rules) {
        CAPTURE(name_of(rule));
        const Position position =
            after({{7, 7}, {0, 14}, {8, 7}, {0, 0}, {7, 6}, {14, 14}, {8, 6}}, rule);
        const Solution loss = solved(position, 3'000'000);
        REQUIRE(loss.proof);
        CHECK(is_loss(loss.report.score));
        CHECK(loss.proof->winner == Color::black);
        CHECK(check_proof(*loss.proof).is_proved());
    }
}

TEST_CASE("an even position and a dead one are unknown") {
    CHECK_FALSE(solved(after({{0, 0}, {1, 1}}), 20'000).proof);
    Position dead({5, 5});
    for (const Cell cell : CellSet::whole_board({5, 5}).list()) {
        if (cell.x() + cell.y() < 7) dead.place({cell, both_colors[(cell.x() / 2 + cell.y()) % 2]});
    }
    CHECK_FALSE(solve(dead, {.memory = SolveSettings::least_memory}).proof);
}

TEST_CASE("black loses with nothing but a foul left") {
    // The one free cell makes six.
    Position position({7, 5}, Rule::renju);
    for (const Cell cell : CellSet::whole_board(position.size()).list()) {
        const bool is_black = cell.y() == 0 || (cell.x() / 2 + cell.y()) % 2 == 0;
        if (cell != Cell(3, 0)) position.place({cell, is_black ? Color::black : Color::white});
    }
    REQUIRE_FALSE(position.outcome());
    const Solution solution = solved(position, 1000);
    REQUIRE(solution.proof);
    CHECK(solution.proof->winner == Color::white);
    CHECK(check_proof(*solution.proof).is_proved());
}

TEST_CASE("an escape names the reply that a cut proof leaves out") {
    const Position position = after({{7, 7}, {0, 0}, {8, 7}, {14, 0}, {9, 7}, {0, 14}});
    Proof proof = as_tree(*solved(position, 1000).proof);
    ProofMove& four = proof.moves[proof.root.first];
    const Cell block = proof.moves[four.next.first].cell;
    four.next = {four.next.first + 1, 1};
    const CheckResult result = check_proof(proof);
    REQUIRE(result.escape);
    CHECK(result.escape->line == std::vector{four.cell, block});
    CHECK(result.escape->cause == Escape::Cause::taken);

    std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(check_proof(proof, {.stop = stop.get_token()}).is_finished);
}

TEST_CASE("renju's wins by forbidden points are proved" *
          doctest::skip(!test::has_shared_cases())) {
    const auto puzzles = test::read_stone_sets("renju_vcf_puzzles.txt");
    int proved = 0;
    for (std::size_t i = 0; i < puzzles.size(); i += 10) {
        CAPTURE(puzzles[i].id);
        const Solution solution = solved(puzzles[i].position, 20'000);
        if (!solution.proof) continue;
        ++proved;
        CHECK(is_win(solution.report.score));
        CHECK(check_proof(*solution.proof).is_proved());
    }
    CHECK(proved >= 15);
}

}  // namespace
}  // namespace pentad::reference
