#pragma once

#include <utility>

#include "engine/core/position.h"
#include "protocol/files/sgf_tree.h"

namespace pentad {

/// The stones that a game sets up with AB and AW.
class SgfSetup {
public:
    explicit SgfSetup(Position empty_board) : stones_(std::move(empty_board)) {}

    /// Takes a point, or a rectangle such as "aa:bc". Throws LineError.
    void add(const SgfProperty& points, Color color);
    [[nodiscard]] bool empty() const { return stones_.stones().empty(); }

    /// The stones as a game, black and white in turn. They keep the file's order, except where
    /// that would make one a foul. Throws LineError if the colours cannot alternate.
    [[nodiscard]] Position as_opening() const;

private:
    Position stones_;
    int first_line_ = 0;
};

}  // namespace pentad
