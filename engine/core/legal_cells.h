#pragma once

#include "engine/core/cell_set.h"
#include "engine/core/position.h"

namespace pentad {

/// The moves that the side to move may play.
[[nodiscard]] inline CellSet legal_cells(const Position& position) {
    CellSet cells;
    CellSet::whole_board(position.size()).for_each([&](Cell cell) {
        if (position.is_legal(cell)) cells.insert(cell);
    });
    return cells;
}

}  // namespace pentad
