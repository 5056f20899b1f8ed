#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "engine/threat/threat_board.h"

namespace pentad {

/// Under these rules a four has just one block, which is always legal, so two fives always win.
[[nodiscard]] constexpr bool has_plain_fours(Rule rule) {
    return rule == Rule::freestyle || rule == Rule::standard;
}

using Blocks = BoundedList<Cell, 2>;

/// The legal moves that stop every five which the opponent can now make. Caro may offer a second
/// one, which encloses the five.
template <Rule rule>
[[nodiscard]] Blocks blocks_to_five(const ThreatBoard<rule>& board) {
    const Color attacker = opponent(board.side_to_move());
    Blocks blocks;
    if constexpr (has_enclosure(rule)) {
        const Color defender = board.side_to_move();
        bool is_first = true;
        std::array<Cell, 2> shared{};
        board.for_each_five(attacker, [&](Cell five, Cell before, Cell after) {
            Cell end = Cell::none();
            if (board.holds(defender, before) && board.is_free(after)) end = after;
            if (board.holds(defender, after) && board.is_free(before)) end = before;
            if (std::exchange(is_first, false)) shared = {five, end};
            for (Cell& block : shared) {
                if (block != five && block != end) block = Cell::none();
            }
        });
        for (const Cell block : shared) {
            if (block != Cell::none()) blocks.push_back(block);
        }
    } else if (const Fives fives = board.fives(attacker);
               !fives.are_several() && board.is_legal(fives.first)) {
        blocks.push_back(fives.first);
    }
    return blocks;
}

/// The moves after which the opponent can no longer make two fives at once, as an open three
/// allows, and the defender's own fours, which delay any threat. Empty if there is no such threat.
/// Neither side may be able to make five.
template <Rule rule>
requires(has_plain_fours(rule))
    [[nodiscard]] std::optional<CellSet> defences_to_double_four(const ThreatBoard<rule>& board) {
    const Color defender = board.side_to_move();
    if (!board.can_make(opponent(defender), Threat::four)) return std::nullopt;
    std::optional<CellSet> defences;
    for (const Four& four : board.fours(opponent(defender))) {
        if (!four.fives.are_several()) continue;
        CellSet spoilers;
        spoilers.insert(four.cell);
        if (four.five_count == 2) {
            spoilers.insert(four.fives.first);
            spoilers.insert(four.fives.second);
        }
        defences = defences ? *defences & spoilers : spoilers;
    }
    if (defences) *defences |= board.cells_making(defender, Threat::four);
    return defences;
}

/// Whether a four of the side to move is legal and cannot be blocked.
template <Rule rule>
[[nodiscard]] bool is_winning_four(ThreatBoard<rule>& board, const Four& four) {
    if (!board.may_be_unstoppable(four) || !board.is_legal(four.cell)) return false;
    const TrialMove trial(board, four.cell);
    return blocks_to_five(board).empty();
}

/// Whether it has any such four. Neither side may be able to make five.
template <Rule rule>
[[nodiscard]] bool has_winning_four(ThreatBoard<rule>& board) {
    return std::ranges::any_of(board.fours(board.side_to_move()),
                               [&](const Four& four) { return is_winning_four(board, four); });
}

}  // namespace pentad
