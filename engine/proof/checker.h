#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/proof/proof.h"

namespace pentad {

// The checker uses the plain rules and nothing else of the engine. docs/proofs.md has the argument
// by which it need not replay a pass branch for every reply.

/// A way for the defender to get out of a proof.
struct Escape {
    enum class Cause : std::uint8_t {
        /// The proof gives the winner no move.
        no_answer,
        /// The winner's move, `cell`, is on a stone.
        taken,
        /// The winner's move, `cell`, is a foul.
        forbidden,
        /// The defender's last move makes five.
        five,
        /// The board is full.
        draw,
    };

    /// The moves from the proof's position.
    std::vector<Cell> line;
    Cause cause;
    Cell cell = Cell::none();
};

struct CheckResult {
    /// False if it was stopped before it knew.
    bool is_finished = true;
    std::optional<Escape> escape{};
    /// How many moves it played.
    std::uint64_t moves = 0;

    [[nodiscard]] bool is_proved() const { return is_finished && !escape; }
};

struct CheckSettings {
    int threads = 1;
    /// Called on any of the threads, with how many branches are done, and of how many.
    std::function<void(std::size_t, std::size_t)> progress{};
    std::stop_token stop{};
};

/// Whether the proof wins against every legal defence. The game must not be over in its position.
[[nodiscard]] CheckResult check_proof(const Proof& proof, const CheckSettings& settings = {});

}  // namespace pentad
