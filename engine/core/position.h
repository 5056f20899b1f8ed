#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/cell.h"
#include "engine/core/color.h"
#include "engine/core/rule.h"

namespace pentad {

struct Stone {
    Cell cell;
    Color color;

    constexpr bool operator==(const Stone&) const = default;
};

enum class Outcome : std::uint8_t { black_wins, white_wins, draw };

[[nodiscard]] constexpr Outcome win_for(Color color) {
    return color == Color::black ? Outcome::black_wins : Outcome::white_wins;
}

enum class Foul : std::uint8_t { overline, double_four, double_three };

/// The stones on a board and the side to move, under the plain rules. This is what referees and
/// interfaces hold; the search copies it into its own, faster board.
class Position {
public:
    /// Throws std::invalid_argument for an unsupported size.
    explicit Position(BoardSize size = {}, Rule rule = Rule::freestyle);

    [[nodiscard]] BoardSize size() const { return size_; }
    [[nodiscard]] Rule rule() const { return rule_; }
    [[nodiscard]] Color side_to_move() const { return side_to_move_; }
    /// In the order in which they were placed.
    [[nodiscard]] std::span<const Stone> stones() const { return stones_; }
    [[nodiscard]] std::optional<Color> at(Cell cell) const { return cells_[cell.index()]; }
    /// The continuous game's dead stones. They end a line as the edge does.
    [[nodiscard]] std::span<const Cell> dead_cells() const { return dead_cells_; }
    /// On the board, empty and not dead.
    [[nodiscard]] bool is_free(Cell cell) const {
        return size_.contains(cell) && !at(cell) && !is_dead_[cell.index()];
    }
    [[nodiscard]] int free_count() const {
        return size_.area() - static_cast<int>(stones_.size() + dead_cells_.size());
    }
    [[nodiscard]] bool is_full() const { return free_count() == 0; }

    /// Whether a stone of that colour on that cell is, or would be, part of a winning line.
    [[nodiscard]] bool wins(Stone stone) const { return !winning_line(stone).empty(); }
    /// The cells of that line from end to end, or none.
    [[nodiscard]] std::vector<Cell> winning_line(Stone stone) const;
    /// Why that stone, on a free cell, would be forbidden. Only renju forbids any.
    [[nodiscard]] std::optional<Foul> foul(Stone stone) const;
    /// Whether the side to move may play there.
    [[nodiscard]] bool is_legal(Cell cell) const {
        return is_free(cell) && !foul({cell, side_to_move_});
    }
    /// Empty while the game goes on. If the last stone was a foul, its owner has lost.
    [[nodiscard]] std::optional<Outcome> outcome() const;

    /// Places a stone of the side to move on a free cell and passes the turn.
    void play(Cell cell);
    /// Takes back the last stone and gives its owner the turn.
    void undo();

    // These set a position up freely, and so allow unequal stone counts.
    void place(Stone stone);
    void place_dead(Cell cell);
    /// Removes a stone, dead or alive.
    void remove(Cell cell);
    void set_rule(Rule rule) { rule_ = rule; }
    void set_side_to_move(Color color) { side_to_move_ = color; }

private:
    BoardSize size_;
    Rule rule_;
    Color side_to_move_ = Color::black;
    std::vector<Stone> stones_;
    std::vector<Cell> dead_cells_;
    std::bitset<Cell::index_count> is_dead_;
    std::array<std::optional<Color>, Cell::index_count> cells_{};
};

}  // namespace pentad
