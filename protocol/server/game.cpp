#include "protocol/server/game.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

namespace pentad::server {

void Game::place(OwnedStone stone) {
    const Cell cell = cell_at(stone.point);
    if (board_.at(cell)) {
        throw std::invalid_argument(fmt::format("cell {},{} is already taken", cell.x(), cell.y()));
    }
    board_.place({cell, stone.owner == Owner::engine ? Color::black : Color::white});
}

void Game::remove(Point point) {
    const Cell cell = cell_at(point);
    if (!board_.at(cell)) {
        throw std::invalid_argument(fmt::format("cell {},{} is empty", cell.x(), cell.y()));
    }
    board_.remove(cell);
}

Position Game::position() const {
    if (engine_is_black()) return board_;
    Position swapped(size());
    for (const Stone stone : board_.stones()) swapped.place({stone.cell, opponent(stone.color)});
    swapped.set_side_to_move(Color::white);
    return swapped;
}

Cell Game::cell_at(Point point) const {
    if (!size().contains(point.x, point.y)) {
        throw std::invalid_argument(fmt::format("cell {},{} is off the {}x{} board", point.x,
                                                point.y, size().width, size().height));
    }
    return {point.x, point.y};
}

bool Game::engine_is_black() const {
    // Counts that fit alternating moves settle it, since BOARD need not list stones in order.
    const auto stones = board_.stones();
    const auto own = std::ranges::count(stones, Color::black, &Stone::color);
    const auto opposing = std::ssize(stones) - own;
    if (opposing == own) return true;
    if (opposing == own + 1) return false;
    return stones.front().color == Color::black;
}

}  // namespace pentad::server
