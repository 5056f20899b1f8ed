#include "tools/explain/shapes.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

namespace pentad {
namespace {

using Kind = Shape::Kind;
using Cells = std::vector<Cell>;

/// For each direction, the free cells that could be in one five with this cell.
std::array<Cells, 4> free_cells_in_line(const Position& position, Cell cell) {
    constexpr std::array<std::pair<int, int>, 4> steps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    std::array<Cells, 4> lines;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        for (int offset = 1 - winning_length; offset < winning_length; ++offset) {
            const int x = cell.x() + offset * steps[i].first;
            const int y = cell.y() + offset * steps[i].second;
            if (position.size().contains(x, y) && position.is_free({x, y})) {
                lines[i].emplace_back(x, y);
            }
        }
    }
    return lines;
}

Shape shape_from(Kind kind, const Cells& stones) {
    const auto as_named = [](Cell cell) { return std::pair(cell.x(), -cell.y()); };
    const auto [first, last] = std::ranges::minmax(stones, {}, as_named);
    return {kind, first, last};
}

/// For each cell of the line that would make five with the stone, the stones that it would join.
/// An open four is there twice.
std::vector<Cells> fours_in(const Position& position, Stone stone, const Cells& line) {
    std::vector<Cells> fours;
    for (const Cell cell : line) {
        if (!position.is_free(cell)) continue;
        Cells five = position.winning_line({cell, stone.color});
        if (std::ranges::find(five, stone.cell) == five.end()) continue;
        std::erase(five, cell);
        fours.push_back(std::move(five));
    }
    return fours;
}

bool is_open(const std::vector<Cells>& fours) {
    return fours.size() == 2 && fours[0] == fours[1];
}

std::optional<Shape> three_in(Position& position, Stone stone, const Cells& line) {
    for (const Cell cell : line) {
        position.place({cell, stone.color});
        std::vector<Cells> fours = fours_in(position, stone, line);
        position.remove(cell);
        if (!is_open(fours) || position.foul({cell, stone.color})) continue;
        std::erase(fours[0], cell);
        return shape_from(Kind::open_three, fours[0]);
    }
    return std::nullopt;
}

void sort_strongest_first(std::vector<Shape>& shapes) {
    std::ranges::stable_sort(shapes, std::greater{}, &Shape::kind);
}

}  // namespace

std::vector<Shape> shapes_with(const Position& position, Stone stone) {
    if (position.wins(stone)) return {shape_from(Kind::five, position.winning_line(stone))};
    Position board = position;
    if (board.is_free(stone.cell)) board.place(stone);
    std::vector<Shape> shapes;
    for (const Cells& line : free_cells_in_line(board, stone.cell)) {
        const std::vector<Cells> fours = fours_in(board, stone, line);
        if (is_open(fours)) {
            shapes.push_back(shape_from(Kind::open_four, fours[0]));
        } else if (!fours.empty()) {
            for (const Cells& four : fours) shapes.push_back(shape_from(Kind::four, four));
        } else if (const std::optional<Shape> three = three_in(board, stone, line)) {
            shapes.push_back(*three);
        }
    }
    sort_strongest_first(shapes);
    return shapes;
}

std::vector<Shape> shapes_of(const Position& position, Color color) {
    std::vector<Shape> shapes;
    for (const Stone stone : position.stones()) {
        if (stone.color != color) continue;
        for (const Shape& shape : shapes_with(position, stone)) {
            if (std::ranges::find(shapes, shape) == shapes.end()) shapes.push_back(shape);
        }
    }
    sort_strongest_first(shapes);
    return shapes;
}

std::string shape_text(const Shape& shape, BoardSize size) {
    constexpr std::array names{"open three", "four", "open four", "five"};
    return fmt::format("{} at {}-{}", names[static_cast<std::size_t>(shape.kind)],
                       cell_name(shape.first, size), cell_name(shape.last, size));
}

std::string_view description_of(Foul foul) {
    constexpr std::array names{"six or more in a row", "two fours at once",
                               "two open threes at once"};
    return names[static_cast<std::size_t>(foul)];
}

}  // namespace pentad
