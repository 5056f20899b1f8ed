#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pentad {

inline constexpr int min_board_side = 5;
inline constexpr int max_board_side = 22;
inline constexpr int max_board_area = max_board_side * max_board_side;

/// A point on the board. As in the protocol, x counts from the left and y from the top.
class Cell {
public:
    static constexpr int stride = 32;
    static constexpr int index_count = stride * max_board_side;

    constexpr Cell() = default;
    constexpr Cell(int x, int y) : index_(static_cast<std::uint16_t>(y * stride + x)) {
        assert(x >= 0 && x < max_board_side && y >= 0 && y < max_board_side);
    }

    [[nodiscard]] static constexpr Cell from_index(int index) {
        Cell cell;
        cell.index_ = static_cast<std::uint16_t>(index);
        return cell;
    }
    /// No cell. It still fits the ten bits in which tables store one.
    [[nodiscard]] static constexpr Cell none() { return from_index(stride * stride - 1); }

    [[nodiscard]] constexpr int x() const { return index_ % stride; }
    [[nodiscard]] constexpr int y() const { return index_ / stride; }
    [[nodiscard]] constexpr int index() const { return index_; }

    constexpr auto operator<=>(const Cell&) const = default;  // NOLINT(modernize-use-nullptr)

private:
    std::uint16_t index_;  // Left unset by default, so that move lists cost nothing to create.
};

struct BoardSize {
    int width = 15;
    int height = 15;

    [[nodiscard]] constexpr bool is_supported() const {
        return width >= min_board_side && width <= max_board_side && height >= min_board_side &&
               height <= max_board_side;
    }
    [[nodiscard]] constexpr bool contains(int x, int y) const {
        return x >= 0 && x < width && y >= 0 && y < height;
    }
    [[nodiscard]] constexpr bool contains(Cell cell) const { return contains(cell.x(), cell.y()); }
    [[nodiscard]] constexpr int area() const { return width * height; }
    [[nodiscard]] constexpr Cell centre() const { return {width / 2, height / 2}; }

    constexpr bool operator==(const BoardSize&) const = default;
};

/// The name that players use, such as "h8". Its rows count from the bottom.
[[nodiscard]] std::string cell_name(Cell cell, BoardSize size);

/// Reads a name in either letter case. Empty unless it is exactly one cell of this board.
[[nodiscard]] std::optional<Cell> parse_cell_name(std::string_view name, BoardSize size);

}  // namespace pentad
