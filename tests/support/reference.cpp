#include "tests/support/reference.h"

#include <algorithm>
#include <vector>

namespace pentad::reference {

Cells cells_of(const CellSet& set) {
    Cells cells;
    set.for_each([&](Cell cell) { cells.insert(cell); });
    return cells;
}

Cells free_cells(const Position& position) {
    Cells cells;
    for (int y = 0; y < position.size().height; ++y) {
        for (int x = 0; x < position.size().width; ++x) {
            if (position.is_free({x, y})) cells.emplace(x, y);
        }
    }
    return cells;
}

Cells window_cells(const Position& position, Color color, int stones) {
    Cells cells;
    const BoardSize size = position.size();
    for (int start = 0; start < size.area(); ++start) {
        const int x = start % size.width;
        const int y = start / size.width;
        for (const auto& [dx, dy] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            if (!size.contains(x + 4 * dx, y + 4 * dy)) continue;
            int own = 0;
            BoundedList<Cell, 5> free;
            for (int i = 0; i < 5; ++i) {
                const Cell cell(x + i * dx, y + i * dy);
                if (position.at(cell) == color) ++own;
                if (!position.at(cell)) free.push_back(cell);
            }
            if (own == stones && own + free.size() == 5) cells.insert(free.begin(), free.end());
        }
    }
    return cells;
}

Cells fives(const Position& position, Color color) {
    Cells cells;
    for (int i = 0; i < position.size().area(); ++i) {
        const Cell cell(i % position.size().width, i / position.size().width);
        if (position.is_free(cell) && position.wins({cell, color})) cells.insert(cell);
    }
    return cells;
}

Cells double_fours(Position position, Color color) {
    Cells cells;
    for (const Cell cell : window_cells(position, color, 3)) {
        position.place({cell, color});
        if (fives(position, color).size() >= 2) cells.insert(cell);
        position.remove(cell);
    }
    return cells;
}

namespace {

template <typename Question>
bool after(Position& position, Cell move, Question question) {
    position.play(move);
    const bool answer = question();
    position.undo();
    return answer;
}

}  // namespace

bool has_vcf(Position& position) {
    const Color attacker = position.side_to_move();
    if (!fives(position, attacker).empty()) return true;
    return std::ranges::any_of(window_cells(position, attacker, 3), [&](Cell four) {
        return after(position, four, [&] {
            return fives(position, opponent(attacker)).empty() &&
                   after(position, *fives(position, attacker).begin(),
                         [&] { return has_vcf(position); });
        });
    });
}

bool wins_within(Position& position, int plies) {
    if (plies < 1) return false;
    if (!fives(position, position.side_to_move()).empty()) return true;
    if (plies < 3) return false;
    // Two moves make five only in a window that has three stones already.
    const Cells moves =
        plies < 5 ? window_cells(position, position.side_to_move(), 3) : free_cells(position);
    return std::ranges::any_of(moves, [&](Cell move) {
        return after(position, move, [&] { return loses_within(position, plies - 1); });
    });
}

bool loses_within(Position& position, int plies) {
    if (position.is_full() || !fives(position, position.side_to_move()).empty()) return false;
    return std::ranges::all_of(free_cells(position), [&](Cell move) {
        return after(position, move, [&] { return wins_within(position, plies - 1); });
    });
}

Position random_position(std::mt19937& random, BoardSize size, int stones) {
    Position position(size);
    const Cells all = free_cells(position);
    std::vector<Cell> cells(all.begin(), all.end());
    std::ranges::shuffle(cells, random);
    for (const Cell cell : cells) {
        if (std::ssize(position.stones()) == std::min(stones, size.area() - 1)) break;
        const Color color = both_colors[random() % 2];
        position.place({cell, color});
        if (!window_cells(position, color, 4).empty()) position.remove(cell);
    }
    position.set_side_to_move(both_colors[random() % 2]);
    return position;
}

BoardSize random_size(std::mt19937& random, int max_side) {
    std::uniform_int_distribution side(min_board_side, max_side);
    return {side(random), side(random)};
}

}  // namespace pentad::reference
