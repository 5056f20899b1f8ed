#pragma once

#include <span>
#include <vector>

#include "engine/core/position.h"
#include "protocol/server/command.h"

namespace pentad::server {

/// The board as the protocol describes it: stones with owners, in any order and number. Each
/// change throws std::invalid_argument, naming the cause, if it cannot be made.
class Game {
public:
    explicit Game(BoardSize size) : size_(Position(size).size()) {}
    /// Stones that were played in turn, black first.
    Game(BoardSize size, std::span<const Point> moves, Owner owner_of_black);

    [[nodiscard]] BoardSize size() const { return size_; }
    [[nodiscard]] bool is_empty() const { return stones_.empty(); }
    [[nodiscard]] std::size_t stone_count() const { return stones_.size(); }

    void place(OwnedStone stone);
    void remove(Point point);
    /// Places a stone of the engine's, after which the opponent is to move.
    void make_move(Point point);

    /// The same stones, with the engine on the side that is to move.
    [[nodiscard]] Game for_side_to_move() const;
    /// Throws if the point is off the board.
    [[nodiscard]] Cell cell_at(Point point) const;

    /// The stones in their likeliest colours, with the engine to move.
    [[nodiscard]] Position position(Rule rule) const;

private:
    void require_on_board(Point point) const;
    [[nodiscard]] bool is_in_move_order() const;
    [[nodiscard]] Color engine_color() const;

    BoardSize size_;
    /// In the order given, the dead ones too.
    std::vector<OwnedStone> stones_;
    bool is_opponents_turn_ = false;
};

}  // namespace pentad::server
