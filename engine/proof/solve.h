#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/proof/proof.h"
#include "engine/search/report.h"

namespace pentad {

struct SolveSettings {
    static constexpr std::uint64_t least_memory = std::uint64_t{64} << 20U;

    /// Only `stop` ends the work. This is when that is expected, so that shrinking can end before.
    std::optional<Clock::time_point> deadline{};
    std::optional<std::uint64_t> nodes{};
    std::uint64_t memory = std::uint64_t{1} << 30U;
    int threads = 1;
    /// Whether to go on, once there is a proof, and make it smaller.
    bool shrinks = false;
    /// Gets the search's opinion, each time that it has looked deeper.
    Reporter reporter{};
    std::stop_token stop{};
};

struct Solution {
    enum class Ending : std::uint8_t { proved, stopped, exhausted, out_of_memory, proof_too_large };

    Ending ending = Ending::stopped;
    /// With a proof, its score and its longest line. Without, only the search's opinion.
    Report report{};
    std::optional<Proof> proof{};
    /// The proof's moves as a tree, at most `max_proof_moves`.
    std::uint64_t proof_size = 0;
};

/// Tries to prove a win for either side, against every legal defence. The game must not be over.
[[nodiscard]] Solution solve(const Position& position, const SolveSettings& settings);

}  // namespace pentad
