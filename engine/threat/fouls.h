#pragma once

#include "engine/core/cell_set.h"
#include "engine/core/lines.h"

namespace pentad {

// Renju's forbidden moves, for a black stone on a free cell.

[[nodiscard]] bool is_foul(const Lines& lines, Cell cell);

/// The same, but false threes count too. If it says no, no white stone can make the cell a foul.
[[nodiscard]] bool may_be_foul(const Lines& lines, Cell cell);

/// The cells, of those given, on which one more stone of that colour changes whether the cell is
/// a foul. Threes are judged recursively, so such a stone may lie anywhere.
[[nodiscard]] CellSet cells_swaying_foul(const Lines& lines, Cell cell, Color color,
                                         const CellSet& free);

}  // namespace pentad
