#include "tools/play/screen/board_view.h"

#include <array>

#include <fmt/core.h>

#include "tools/play/board_text.h"

namespace pentad::play {
namespace {

class BoardPainter {
public:
    BoardPainter(Picture& picture, const BoardLayout& layout, const Display& display)
        : picture_(picture), layout_(layout), display_(display) {}

    void paint_frame() {
        for (int row = 0; row < layout_.rows(); ++row) {
            put({row, 0}, std::string(layout_.columns(), ' '), Style::grid);
        }
        for (int x = 0; x < layout_.size.width; ++x) {
            const std::string letter(1, static_cast<char>('a' + x));
            for (const int row : {0, layout_.rows() - 1}) {
                put({row, layout_.point_of({x, 0}).column}, letter, Style::grid);
            }
        }
        for (int y = 0; y < layout_.size.height; ++y) {
            const int row = layout_.point_of({0, y}).row;
            const int number = layout_.size.height - y;
            put({row, 0}, fmt::format("{:2}", number), Style::grid);
            put({row, layout_.columns() - 2}, std::to_string(number), Style::grid);
        }
    }

    void paint_cell(const Position& position, Cell cell) {
        const Point point = layout_.point_of(cell);
        const int spread = layout_.scale - 1;
        picture_.targets.push_back({{point.row, point.column - spread},
                                    {point.row + spread, point.column + 1 + spread},
                                    cell_name(cell, layout_.size)});
        if (layout_.scale > 1) {
            paint_lines(cell);
        } else {
            put(point, display_.has_unicode ? "·" : ".", Style::grid);
        }
        if (const std::optional<Color> color = position.at(cell)) {
            put(point, stone_text(*color, display_), style_of(*color));
        } else if (!position.is_legal(cell)) {
            put(point, std::string(1, symbol_at(position, cell)), Style::mark);
        }
    }

    void paint_winner(Stone stone) {
        put(layout_.point_of(stone.cell), stone_text(stone.color, display_),
            stone.color == Color::black ? Style::winning_black_stone : Style::winning_white_stone);
    }

    void paint_hint(Cell cell) { put(layout_.point_of(cell), "*", Style::mark); }

    void bracket(Cell cell, const char* left, const char* right, Style style) {
        const auto [row, column] = layout_.point_of(cell);
        put({row, column - 1}, left, style);
        put({row, column + 1}, right, style);
    }

private:
    /// A crossing, with the lines that lead right and down from it.
    void paint_lines(Cell cell) {
        constexpr std::array<std::array<const char*, 3>, 3> crossings{
            {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}}};
        const auto band = [](int at, int count) { return at == count - 1 ? 2 : std::min(at, 1); };
        const int across = band(cell.x(), layout_.size.width);
        const int down = band(cell.y(), layout_.size.height);
        const auto [row, column] = layout_.point_of(cell);
        put({row, column}, crossings[down][across], Style::grid);
        if (across != 2) put({row, column + 1}, "───", Style::grid);
        if (down != 2) put({row + 1, column}, "│", Style::grid);
    }

    void put(Point at, std::string text, Style style) {
        picture_.spans.push_back({at, std::move(text), style});
    }

    Picture& picture_;
    const BoardLayout& layout_;
    const Display& display_;
};

}  // namespace

void draw_board(Picture& picture, const Position& position, const BoardMarks& marks,
                const BoardLayout& layout, const Display& display) {
    BoardPainter painter(picture, layout, display);
    painter.paint_frame();
    for (int y = 0; y < layout.size.height; ++y) {
        for (int x = 0; x < layout.size.width; ++x) painter.paint_cell(position, {x, y});
    }
    if (marks.hint) painter.paint_hint(*marks.hint);
    if (marks.cursor) painter.bracket(*marks.cursor, "[", "]", Style::black_stone);
    if (position.stones().empty()) return;
    const Stone last = position.stones().back();
    painter.bracket(last.cell, "(", ")", Style::mark);
    for (const Cell cell : position.winning_line(last)) painter.paint_winner({cell, last.color});
}

std::string stone_text(Color color, const Display& display) {
    return display.has_color && display.has_unicode ? "●" : std::string(1, symbol_of(color));
}

}  // namespace pentad::play
