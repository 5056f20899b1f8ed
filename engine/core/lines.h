#pragma once

#include <array>
#include <cstdint>

#include "engine/core/position.h"

namespace pentad {

/// Rows, columns, falling diagonals and rising diagonals, in that order.
inline constexpr int direction_count = 4;
inline constexpr std::array<int, direction_count> direction_steps{1, Cell::stride, Cell::stride + 1,
                                                                  1 - Cell::stride};

/// One bit for each cell of a line.
using LineBits = std::uint32_t;

/// Diagonals wrap around a 32x32 torus, which gives every direction exactly 32 lines. The two
/// pieces of a wrapped line have ten off-board cells between them, so they never interact.
class Line {
public:
    static constexpr int per_direction = Cell::stride;
    static constexpr int count = direction_count * per_direction;
    /// Off-board bits below the first cell, so that windows need no bounds checks.
    static constexpr int margin = 5;

    constexpr explicit Line(int index) : index_(static_cast<unsigned>(index)) {}

    [[nodiscard]] static constexpr Line through(Cell cell, int direction) {
        const std::array offsets{cell.y(), cell.x(), cell.y() - cell.x(), cell.y() + cell.x()};
        return Line(direction * per_direction + (offsets[direction] & (per_direction - 1)));
    }
    /// Where a cell lies in its line of that direction.
    [[nodiscard]] static constexpr int bit_of(Cell cell, int direction) {
        return margin + (direction == vertical ? cell.y() : cell.x());
    }

    [[nodiscard]] constexpr int index() const { return static_cast<int>(index_); }
    [[nodiscard]] constexpr Cell cell_at(int bit) const {
        const unsigned direction = index_ / per_direction;
        const auto origin =
            static_cast<int>(index_ % per_direction * (direction == vertical ? 1 : Cell::stride));
        return Cell::from_index((origin + (bit - margin) * direction_steps[direction]) &
                                (Cell::stride * Cell::stride - 1));
    }

private:
    static constexpr int vertical = 1;
    unsigned index_;
};

/// The board as lines. Each holds, for each colour, the cells that it owns or could still own: an
/// empty cell is open to both, a stone to its owner and an off-board cell to neither.
class Lines {
public:
    explicit Lines(BoardSize size) {
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                for (const Color color : both_colors) toggle({{x, y}, color});
            }
        }
    }

    [[nodiscard]] LineBits open_to(Color color, Line line) const {
        return open_[line.index()][index_of(color)];
    }
    /// Black's open cells in the low half, and white's in the high half.
    [[nodiscard]] std::uint64_t open_to_both(Line line) const {
        return open_to(Color::black, line) | std::uint64_t{open_to(Color::white, line)} << 32U;
    }
    [[nodiscard]] LineBits empty(Line line) const {
        return open_to(Color::black, line) & open_to(Color::white, line);
    }

    /// Takes a free cell off the board.
    void close(Cell cell) {
        for (const Color color : both_colors) toggle({cell, color});
    }

    /// Places the stone, or removes it if it is there.
    void toggle(Stone stone) {
        for (int direction = 0; direction < direction_count; ++direction) {
            open_[Line::through(stone.cell, direction).index()][index_of(opponent(stone.color))] ^=
                LineBits{1} << Line::bit_of(stone.cell, direction);
        }
    }

private:
    std::array<std::array<LineBits, 2>, Line::count> open_{};
};

}  // namespace pentad
