#include "engine/core/position.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

namespace pentad {

Position::Position(BoardSize size, Rule rule) : size_(size), rule_(rule) {
    if (!size.is_supported()) {
        throw std::invalid_argument(
            fmt::format("unsupported board size {}x{}: each side must be from {} to {}", size.width,
                        size.height, min_board_side, max_board_side));
    }
}

int Position::run_beyond(Stone stone, int dx, int dy) const {
    int length = 0;
    for (int x = stone.cell.x() + dx, y = stone.cell.y() + dy;
         size_.contains(x, y) && at({x, y}) == stone.color; x += dx, y += dy) {
        ++length;
    }
    return length;
}

bool Position::wins(Stone stone) const {
    const auto wins_along = [&](int dx, int dy) {
        return run_beyond(stone, dx, dy) + 1 + run_beyond(stone, -dx, -dy) >= winning_length;
    };
    return wins_along(1, 0) || wins_along(0, 1) || wins_along(1, 1) || wins_along(1, -1);
}

std::optional<Outcome> Position::outcome() const {
    const auto winner = std::ranges::find_if(stones_, [&](Stone stone) { return wins(stone); });
    if (winner != stones_.end()) return win_for(winner->color);
    if (is_full()) return Outcome::draw;
    return std::nullopt;
}

void Position::play(Cell cell) {
    place({cell, side_to_move_});
    side_to_move_ = opponent(side_to_move_);
}

void Position::undo() {
    assert(!stones_.empty());
    side_to_move_ = stones_.back().color;
    remove(stones_.back().cell);
}

void Position::place(Stone stone) {
    assert(is_free(stone.cell));
    cells_[stone.cell.index()] = stone.color;
    stones_.push_back(stone);
}

void Position::remove(Cell cell) {
    cells_[cell.index()].reset();
    std::erase_if(stones_, [&](Stone stone) { return stone.cell == cell; });
}

}  // namespace pentad
