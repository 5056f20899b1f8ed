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

    void place(OwnedStone stone);
    void remove(Point point);

    /// The stones in their likeliest colours, with the engine to move.
    [[nodiscard]] Position position(Rule rule) const;

private:
    void require_on_board(Point point) const;
    [[nodiscard]] bool is_in_move_order() const;
    [[nodiscard]] Color engine_color() const;

    BoardSize size_;
    /// In the order given, the dead ones too.
    std::vector<OwnedStone> stones_;
};

}  // namespace pentad::server
