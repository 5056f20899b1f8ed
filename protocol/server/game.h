#pragma once

#include "engine/core/position.h"
#include "protocol/server/command.h"

namespace pentad::server {

/// The board as the protocol describes it: stones with owners, in any order and number. Each
/// change throws std::invalid_argument, naming the cause, if it cannot be made.
class Game {
public:
    explicit Game(BoardSize size) : board_(size) {}

    [[nodiscard]] BoardSize size() const { return board_.size(); }
    [[nodiscard]] bool is_empty() const { return board_.stones().empty(); }

    void place(OwnedStone stone);
    void remove(Point point);

    /// The stones in their likeliest colours, with the engine to move.
    [[nodiscard]] Position position() const;

private:
    [[nodiscard]] Cell cell_at(Point point) const;
    [[nodiscard]] bool engine_is_black() const;

    /// Here the engine's stones are always black.
    Position board_;
};

}  // namespace pentad::server
