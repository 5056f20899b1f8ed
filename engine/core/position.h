#pragma once

#include <array>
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
    /// On the board and empty.
    [[nodiscard]] bool is_free(Cell cell) const { return size_.contains(cell) && !at(cell); }
    [[nodiscard]] bool is_full() const { return std::ssize(stones_) == size_.area(); }

    /// Whether a stone of that colour on that cell is, or would be, part of a winning line.
    [[nodiscard]] bool wins(Stone stone) const;
    /// Empty while the game goes on.
    [[nodiscard]] std::optional<Outcome> outcome() const;

    /// Places a stone of the side to move on a free cell and passes the turn.
    void play(Cell cell);
    /// Takes back the last stone and gives its owner the turn.
    void undo();

    // These three set a position up freely, and so allow unequal stone counts.
    void place(Stone stone);
    void remove(Cell cell);
    void set_side_to_move(Color color) { side_to_move_ = color; }

private:
    [[nodiscard]] int run_beyond(Stone stone, int dx, int dy) const;

    BoardSize size_;
    Rule rule_;
    Color side_to_move_ = Color::black;
    std::vector<Stone> stones_;
    std::array<std::optional<Color>, Cell::index_count> cells_{};
};

}  // namespace pentad
