#include "engine/search/table.h"

#include <doctest/doctest.h>

namespace pentad {
namespace {

TableEntry estimate(Score score, Depth depth = one_ply) {
    return {score, {-score, {3}, {Doubt::max_level}}, Cell(21, 21), depth, Bound::lower};
}

Score score_of(const Table& table, Key key) {
    return table.probe(key).value_or(TableEntry{.score = infinite_score}).score;
}

}  // namespace

TEST_CASE("the table returns what was stored, until it is cleared") {
    Table table;
    table.reserve(0);
    table.store(scramble(1), estimate(-77, 5 * one_ply));
    const TableEntry entry = table.probe(scramble(1)).value_or(TableEntry{});
    CHECK(entry.score == -77);
    CHECK(entry.evaluation.score == 77);
    CHECK(entry.evaluation.fall.level == 3);
    CHECK(entry.evaluation.rise.level == Doubt::max_level);
    CHECK(entry.move == Cell(21, 21));
    CHECK(entry.depth == 5 * one_ply);
    CHECK(entry.bound == Bound::lower);
    CHECK_FALSE(table.probe(scramble(2)));
    table.clear();
    CHECK_FALSE(table.probe(scramble(1)));
}

TEST_CASE("only a shorter proof replaces a proof") {
    Table table;
    table.reserve(0);
    table.store(scramble(1), {.score = win_in(9)});
    table.store(scramble(1), estimate(10, 40 * one_ply));
    table.store(scramble(1), {.score = win_in(11)});
    CHECK(score_of(table, scramble(1)) == win_in(9));
    table.store(scramble(1), {.score = win_in(7)});
    CHECK(score_of(table, scramble(1)) == win_in(7));
}

TEST_CASE("growing loses no entry, and stops at the limit") {
    Table table;
    table.reserve(3 * Table::min_bytes);
    for (int i = 0; i < 500; ++i) table.store(scramble(i), estimate(i));
    for (const std::uint64_t nodes : {13'000, 20'001, 30'000, 1'000'000'000}) {
        table.grow_for(nodes);
        for (int i = 0; i < 500; ++i) REQUIRE(score_of(table, scramble(i)) == i);
    }
}

}  // namespace pentad
