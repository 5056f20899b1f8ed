#include "engine/proof/window_counts.h"

#include <algorithm>
#include <utility>

#include "engine/core/cell_set.h"

namespace pentad {

WindowCounts::WindowCounts(const Position& position) {
    constexpr std::array<std::pair<int, int>, 4> steps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    const BoardSize size = position.size();
    const auto is_alive = [&](Cell cell) {
        return position.is_free(cell) || (cell != Cell::none() && position.at(cell));
    };
    for (const Cell first : CellSet::whole_board(size).list()) {
        for (int direction = 0; direction < std::ssize(steps); ++direction) {
            const auto at = [&](int offset) {
                const int x = first.x() + offset * steps[direction].first;
                const int y = first.y() + offset * steps[direction].second;
                return size.contains(x, y) ? Cell(x, y) : Cell::none();
            };
            const Window window{{at(0), at(1), at(2), at(3), at(4)}, {at(-1), at(5)}, direction};
            if (!std::ranges::all_of(window.cells, is_alive)) continue;
            for (const Cell cell : window.cells) {
                windows_over_[cell.index()].push_back(windows_.size());
            }
            windows_.push_back(window);
        }
    }
    counts_.resize(windows_.size());
    for (const Stone stone : position.stones()) add(stone);
}

int WindowCounts::count_threes(const Position& position, Stone stone) const {
    const auto is_own = [&](Cell cell) {
        return cell != Cell::none() && position.at(cell) == stone.color;
    };
    // An open four lies in two windows, and neither may lead to an overline.
    std::array<int, 4> windows{};
    for (const std::size_t i : windows_over_[stone.cell.index()]) {
        if (counts_[i] == 2 * unit_of(stone.color) &&
            std::ranges::none_of(windows_[i].ends, is_own)) {
            ++windows[windows_[i].direction];
        }
    }
    return static_cast<int>(std::ranges::count_if(windows, [](int count) { return count >= 2; }));
}

}  // namespace pentad
