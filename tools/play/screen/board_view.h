#pragma once

#include <optional>

#include "engine/core/position.h"
#include "tools/play/screen/picture.h"

namespace pentad::play {

/// Where the cells lie on the screen. A step of 1 row and 2 columns looks square.
struct BoardLayout {
    BoardSize size;
    /// 1, or 2 for a board with its lines drawn.
    int scale = 1;

    [[nodiscard]] Point point_of(Cell cell) const {
        return {1 + cell.y() * scale, 4 + cell.x() * 2 * scale};
    }
    /// With the letters above and below, and the numbers on either side.
    [[nodiscard]] int rows() const { return (size.height - 1) * scale + 3; }
    [[nodiscard]] int columns() const { return (size.width - 1) * 2 * scale + 9; }
};

struct BoardMarks {
    std::optional<Cell> cursor;
    std::optional<Cell> hint;
};

/// Adds the board at the top left, with a target for each cell.
void draw_board(Picture& picture, const Position& position, const BoardMarks& marks,
                const BoardLayout& layout, const Display& display);

/// Discs need colours to tell the sides apart. Otherwise the stones are letters.
[[nodiscard]] std::string stone_text(Color color, const Display& display);

[[nodiscard]] constexpr Style style_of(Color color) {
    return color == Color::black ? Style::black_stone : Style::white_stone;
}

}  // namespace pentad::play
