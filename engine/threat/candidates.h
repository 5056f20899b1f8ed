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

/// The moves worth searching for a side that cannot make five: the defences to a threat, which may
/// be none, or else every free cell in `near`, fouls included.
template <Rule rule>
[[nodiscard]] Defences candidates(ThreatBoard<rule>& board, const CellSet& near,
                                  VcfSolver<rule>& vcf) {
    if (const std::optional<Defences> defences = vcf.defences(board)) return *defences;
    const CellSet free = near & board.empty_cells();
    return {free.empty() ? board.empty_cells() : free};
}

}  // namespace pentad
