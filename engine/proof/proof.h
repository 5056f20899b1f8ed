#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/position.h"

namespace pentad {

/// Written out as a tree, no proof has more moves.
inline constexpr std::uint64_t max_proof_moves = 10'000'000;

/// The moves that a proof gives for one side's turn, as a range of `Proof::moves`.
struct Turn {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct ProofMove {
    /// Cell::none() is a pass, which stands for every reply that its turn does not list.
    Cell cell = Cell::none();
    /// Empty after the five.
    Turn next{};

    [[nodiscard]] bool is_pass() const { return cell == Cell::none(); }
};

/// A tree that has the winner's answer to every defence, up to a five. The sides take turns. Equal
/// branches may share their turns.
struct Proof {
    Position position{};
    Color winner = Color::black;
    Turn root{};
    std::vector<ProofMove> moves{};

    [[nodiscard]] std::span<const ProofMove> moves_of(Turn turn) const {
        return std::span(moves).subspan(turn.first, turn.count);
    }
};

}  // namespace pentad
