#include <chrono>

#include <doctest/doctest.h>
#include <fmt/core.h>

#include "engine/search/attack_guide.h"
#include "engine/search/limits.h"
#include "engine/threat/vct.h"
#include "tests/support/stone_sets.h"

namespace pentad::test {
namespace {

using Board = ThreatBoard<Rule::renju>;

bool solves_vcf(const Position& position, int budget) {
    Board board(position);
    VcfSolver<Rule::renju> solver;
    return solver.solve(board) || solver.solve(board, {.exhaustive = true, .budget = budget});
}

/// Gives the two scopes turns of equal cost, until one wins, both fail or `go_on` says to stop.
template <typename GoOn>
bool solves_vct(const Position& position, GoOn go_on) {
    static VctTable table(std::size_t{1} << 21U);
    table.clear();
    Board board(position);
    Evaluator evaluator(kernels_named("auto"));
    evaluator.use(shipped_network(Rule::renju));
    const AttackGuide<Rule::renju> guide{board, evaluator};
    VctSolver<Rule::renju> direct(table, VctScope::direct);
    VctSolver<Rule::renju> wide(table, VctScope::wide);
    while (go_on() && !wide.is_refuted(board)) {
        if (direct.solve(board, 20'000, guide) || wide.solve(board, 6'000, guide)) return true;
    }
    return false;
}

/// Prints each puzzle that is not solved within the limit, and returns how many are.
template <typename Solve>
int time_puzzles(const char* file, Milliseconds limit, Solve solve) {
    int solved = 0;
    for (const StoneSet& puzzle : read_stone_sets(file)) {
        const Clock::time_point start = Clock::now();
        const bool wins = solve(puzzle.position, [&] { return Clock::now() - start < limit; });
        const auto time = std::chrono::duration_cast<Milliseconds>(Clock::now() - start);
        if (wins && time <= limit) {
            ++solved;
        } else {
            fmt::print("{}: {} after {} ms\n", puzzle.id, wins ? "solved" : "unsolved",
                       time.count());
        }
    }
    fmt::print("{}: {} solved within {} ms each\n", file, solved, limit.count());
    return solved;
}

}  // namespace

TEST_CASE("the solvers find every known renju win" * doctest::skip(!has_shared_cases())) {
    for (const StoneSet& known : read_stone_sets("renju_solved.txt")) {
        CAPTURE(known.id);
        int turns = 0;
        CHECK((known.verdict == "vcf" ? solves_vcf(known.position, 1'000'000)
                                      : solves_vct(known.position, [&] { return ++turns < 500; })));
    }
}

TEST_CASE("the VCF solver solves every renju puzzle" * doctest::skip(!has_shared_cases())) {
    for (const StoneSet& puzzle : read_stone_sets("renju_vcf_puzzles.txt")) {
        CAPTURE(puzzle.id);
        CHECK(solves_vcf(puzzle.position, 10'000'000));
    }
}

// A benchmark, which runs only with --no-skip.
TEST_CASE("time the renju puzzles" * doctest::skip()) {
    CHECK(time_puzzles(
              "renju_vcf_puzzles.txt", Milliseconds{100},
              [](const Position& position, auto) { return solves_vcf(position, 10'000'000); }) > 0);
    CHECK(time_puzzles("renju_vct_puzzles.txt", Milliseconds{10'000},
                       [](const Position& position, auto go_on) {
                           return solves_vct(position, go_on);
                       }) > 0);
}

}  // namespace pentad::test
