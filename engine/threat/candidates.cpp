#include "engine/threat/candidates.h"

#include <algorithm>

namespace pentad {

const std::array<CellSet, Cell::index_count> neighbourhoods = [] {
    constexpr int square_reach = 3;
    constexpr int line_reach = winning_length - 1;
    constexpr BoardSize largest{max_board_side, max_board_side};
    std::array<CellSet, Cell::index_count> table{};
    for (int dy = -line_reach; dy <= line_reach; ++dy) {
        for (int dx = -line_reach; dx <= line_reach; ++dx) {
            const bool in_line = dx * dy == 0 || dx * dx == dy * dy;
            if (!in_line && std::max(dx * dx, dy * dy) > square_reach * square_reach) continue;
            for (int y = std::max(0, -dy); y < largest.height - std::max(0, dy); ++y) {
                for (int x = std::max(0, -dx); x < largest.width - std::max(0, dx); ++x) {
                    table[Cell(x, y).index()].insert({x + dx, y + dy});
                }
            }
        }
    }
    return table;
}();

}  // namespace pentad
