#pragma once

#include <optional>
#include <span>

#include "engine/threat/threat_board.h"

namespace pentad {

// Both functions expect a board on which neither side can make five. Their sets hold every move
// that does not lose to the threat; the defender's own fours, which delay any threat, are included.

/// The replies to a move that would make two fives at once, as an open three allows. Empty if
/// the opponent has no such move. Apart from the fours, the set is exact.
template <Rule rule>
[[nodiscard]] std::optional<CellSet> defences_to_double_four(const ThreatBoard<rule>& board) {
    const Color defender = board.side_to_move();
    if (!board.can_make(opponent(defender), Threat::four)) return std::nullopt;
    std::optional<CellSet> defences;
    for (const Four& four : board.fours(opponent(defender))) {
        if (!four.fives.unstoppable()) continue;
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

/// The replies to a VCF that the opponent would play after a pass, given as its fours and their
/// blocks in turn. A stone changes that line only by taking one of its cells, or by turning one of
/// the forced blocks into a four.
template <Rule rule>
[[nodiscard]] CellSet defences_to_vcf(ThreatBoard<rule>& board, std::span<const Cell> line) {
    const Color defender = board.side_to_move();
    CellSet defences = board.cells_making(defender, Threat::four);
    board.pass();
    for (const Cell cell : line) {
        defences.insert(cell);
        board.play(cell);
        if (board.side_to_move() != defender) defences |= board.fours_using(defender, cell);
    }
    const Fives fives = board.fives(opponent(defender));
    defences.insert(fives.first);
    defences.insert(fives.second);
    for (std::size_t i = 0; i < line.size(); ++i) board.undo();
    board.pass();
    return defences;
}

}  // namespace pentad
