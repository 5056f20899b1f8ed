#pragma once

#include <array>

#include "engine/threat/vcf.h"

namespace pentad {

/// The cells worth considering because of a stone: the 7x7 square around it, and the rest of the
/// windows through it.
extern const std::array<CellSet, Cell::index_count> neighbourhoods;

/// The union of all neighbourhoods. It includes taken cells and cells off the board.
template <Rule rule>
[[nodiscard]] CellSet cells_near_stones(const ThreatBoard<rule>& board) {
    CellSet cells;
    for (int i = 0; i < board.stone_count(); ++i) {
        cells |= neighbourhoods[board.stone(i).cell.index()];
    }
    return cells;
}

struct Candidates {
    CellSet moves;
    /// If the opponent has a threat, any other move loses within this many plies.
    int plies_if_ignored = 0;
};

/// The moves worth searching for a side that cannot make five: the replies to the opponent's most
/// urgent threat, which may be none, or else every free cell in `near`.
template <Rule rule>
[[nodiscard]] Candidates candidates(ThreatBoard<rule>& board, const CellSet& near,
                                    VcfSolver<rule>& vcf) {
    if (const Fives fives = board.fives(opponent(board.side_to_move())); fives.any()) {
        CellSet block;
        block.insert(fives.first);
        return {block, 2};
    }
    if (const auto defences = defences_to_double_four(board)) return {*defences, 4};
    if (const auto defences = vcf.defences(board)) return {*defences, 1 + vcf.plies()};
    const CellSet free = near & board.empty_cells();
    return {free.empty() ? board.empty_cells() : free};
}

}  // namespace pentad
