#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/core/position.h"

namespace pentad {

/// The checker's view of a board: every five cells in a row, with the stones that each side has
/// there. It is plain counting, and owes nothing to the threat layer.
class WindowCounts {
public:
    struct Window {
        std::array<Cell, winning_length> cells;
        /// The cells beyond its ends, or Cell::none() at the edge.
        std::array<Cell, 2> ends;
        int direction;
    };

    explicit WindowCounts(const Position& position);

    void add(Stone stone) { change(stone, 1); }
    void remove(Stone stone) { change(stone, -1); }

    /// Visits each window in which a side has at least that many stones and its opponent none,
    /// with the number of stones.
    template <typename Visit>
    void for_each_open(Color color, int least_stones, Visit visit) const {
        for (int stones = least_stones; stones < winning_length; ++stones) {
            // A search for one byte is far faster than a loop over the windows.
            const char wanted = static_cast<char>(stones * unit_of(color));
            for (std::size_t i = 0; (i = counts_.find(wanted, i)) != std::string::npos; ++i) {
                visit(windows_[i], stones);
            }
        }
    }

    /// In how many directions a stone on that free cell would be one short of an open four, that
    /// is of four in a row that either end makes exactly five.
    [[nodiscard]] int count_threes(const Position& position, Stone stone) const;

private:
    [[nodiscard]] static int unit_of(Color color) { return color == Color::black ? 1 : 8; }

    void change(Stone stone, int by) {
        for (const std::size_t window : windows_over_[stone.cell.index()]) {
            counts_[window] = static_cast<char>(counts_[window] + by * unit_of(stone.color));
        }
    }

    std::vector<Window> windows_;
    /// A byte for each window: black's stones plus eight times white's.
    std::string counts_;
    std::array<std::vector<std::size_t>, Cell::index_count> windows_over_;
};

}  // namespace pentad
