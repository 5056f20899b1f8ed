#pragma once

#include <optional>
#include <random>
#include <set>
#include <string>

#include <doctest/doctest.h>

#include "engine/core/cell_set.h"
#include "engine/core/position.h"

/// Slow, obvious answers from the plain rules, for checking the fast code.
namespace pentad::reference {

using Cells = std::set<Cell>;

/// The rows from the top, and the side to move, for a failure's message.
std::string diagram(const Position& position);

Cells cells_of(const CellSet& set);
Cells free_cells(const Position& position);

/// The free cells of every five-cell window that holds that many stones of a side, and that would
/// win if the side filled it.
Cells window_cells(const Position& position, Color color, int stones);
Cells fives(const Position& position, Color color);
/// The legal moves after which the opponent cannot make five.
Cells blocks(Position& position);
/// That side's legal fours which cannot be blocked.
Cells winning_fours(Position position, Color color);

/// Whether the side to move wins by fours alone.
bool has_vcf(Position& position);
/// Whether the side to move makes five within that many plies, against every legal defence.
bool wins_within(Position& position, int plies);
/// Whether every legal move of the side to move lets the opponent make five within the plies.
bool loses_within(Position& position, int plies);

/// Scattered stones among which neither side can make five at once. Either side may be to move, and
/// some boards have dead stones.
Position random_position(std::mt19937& random, BoardSize size, int stones,
                         Rule rule = Rule::freestyle);
BoardSize random_size(std::mt19937& random, int max_side = max_board_side);

/// Runs `test.template operator()<rule>()` for every rule.
template <typename Test>
void for_each_rule(Test test) {
    for (const Rule rule : all_rules) {
        CAPTURE(static_cast<int>(rule));
        with_rule(rule, test);
    }
}

/// The environment variable PENTAD_TEST_SCALE multiplies the rounds of the property tests.
int scaled(int rounds);

}  // namespace pentad::reference
