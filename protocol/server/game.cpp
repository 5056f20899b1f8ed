#include "protocol/server/game.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

namespace pentad::server {
namespace {

Owner rival_of(Owner owner) {
    if (owner == Owner::nobody) return owner;
    return owner == Owner::engine ? Owner::opponent : Owner::engine;
}

}  // namespace

Game::Game(BoardSize size, std::span<const Point> moves, Owner owner_of_black) : Game(size) {
    for (Owner owner = owner_of_black; const Point move : moves) {
        place({move, owner});
        owner = rival_of(owner);
    }
}

void Game::place(OwnedStone stone) {
    const Point point = stone.point;
    require_on_board(point);
    if (std::ranges::find(stones_, point, &OwnedStone::point) != stones_.end()) {
        throw std::invalid_argument(fmt::format("cell {},{} is already taken", point.x, point.y));
    }
    stones_.push_back(stone);
    is_opponents_turn_ = false;
}

void Game::remove(Point point) {
    require_on_board(point);
    if (std::erase_if(stones_, [&](OwnedStone stone) { return stone.point == point; }) == 0) {
        throw std::invalid_argument(fmt::format("cell {},{} is empty", point.x, point.y));
    }
    is_opponents_turn_ = !stones_.empty() && stones_.back().owner == Owner::engine;
}

void Game::make_move(Point point) {
    place({point, Owner::engine});
    is_opponents_turn_ = true;
}

Game Game::for_side_to_move() const {
    if (!is_opponents_turn_) return *this;
    Game game(size_);
    for (const auto [point, owner] : stones_) game.stones_.push_back({point, rival_of(owner)});
    return game;
}

Cell Game::cell_at(Point point) const {
    require_on_board(point);
    return {point.x, point.y};
}

Position Game::position(Rule rule) const {
    const Color own = engine_color();
    Position position(size_, rule);
    for (const auto [point, owner] : stones_) {
        const Cell cell(point.x, point.y);
        if (owner == Owner::nobody) {
            position.place_dead(cell);
        } else {
            position.place({cell, owner == Owner::engine ? own : opponent(own)});
        }
    }
    position.set_side_to_move(own);
    return position;
}

void Game::require_on_board(Point point) const {
    if (!size_.contains(point.x, point.y)) {
        throw std::invalid_argument(fmt::format("cell {},{} is off the {}x{} board", point.x,
                                                point.y, size_.width, size_.height));
    }
}

/// Whether the owners take turns up to the engine's move. A dead stone was once a move too.
bool Game::is_in_move_order() const {
    for (std::size_t age = stones_.size(); const OwnedStone stone : stones_) {
        const Owner mover = age-- % 2 == 0 ? Owner::engine : Owner::opponent;
        if (stone.owner != mover && stone.owner != Owner::nobody) return false;
    }
    return true;
}

Color Game::engine_color() const {
    // Only the order tells once a five has died, since that takes five stones from one side.
    if (is_in_move_order()) return stones_.size() % 2 == 0 ? Color::black : Color::white;
    // BOARD need not keep the order, though.
    const auto own = std::ranges::count(stones_, Owner::engine, &OwnedStone::owner);
    const auto opposing = std::ranges::count(stones_, Owner::opponent, &OwnedStone::owner);
    if (opposing == own) return Color::black;
    if (opposing == own + 1) return Color::white;
    const auto first_alive = std::ranges::find_if(
        stones_, [](OwnedStone stone) { return stone.owner != Owner::nobody; });
    return first_alive->owner == Owner::engine ? Color::black : Color::white;
}

}  // namespace pentad::server
