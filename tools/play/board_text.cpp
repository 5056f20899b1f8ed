#include "tools/play/board_text.h"

#include <fmt/core.h>

namespace pentad::play {
namespace {

std::string column_letters(int width) {
    std::string line = "  ";
    for (int x = 0; x < width; ++x) line += fmt::format(" {:c}", 'A' + x);
    return line + '\n';
}

std::string row_text(const Position& position, const CellLetters& marks, int y) {
    // Each cell has a gap on either side, which it shares with its neighbour.
    std::string cells = " ";
    for (int x = 0; x < position.size().width; ++x) {
        const bool is_last = position.at({x, y}) && position.stones().back().cell == Cell(x, y);
        if (is_last) cells.back() = '(';
        const auto mark = marks.find({x, y});
        cells += mark == marks.end() ? symbol_at(position, {x, y}) : mark->second;
        cells += is_last ? ')' : ' ';
    }
    return fmt::format("{0:2}{1}{0}\n", position.size().height - y, cells);
}

}  // namespace

char symbol_at(const Position& position, Cell cell) {
    if (const std::optional<Color> color = position.at(cell)) return symbol_of(*color);
    return position.is_legal(cell) ? '.' : '#';
}

std::string board_text(const Position& position, const CellLetters& marks) {
    const std::string letters = column_letters(position.size().width);
    std::string text = letters;
    for (int y = 0; y < position.size().height; ++y) text += row_text(position, marks, y);
    return text + letters;
}

}  // namespace pentad::play
