#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>

#include "engine/search/move_picker.h"
#include "engine/search/table.h"
#include "engine/search/tuning.h"

namespace pentad {

// Which nodes and moves get less than the full depth. A move's `gap` is how far its logit lies
// below the best move's.

/// A window lies within these bounds, so any win fails high and any loss fails low.
struct Window {
    Score alpha = -max_evaluation - 1;
    Score beta = max_evaluation + 1;

    [[nodiscard]] constexpr Window operator-() const { return {-beta, -alpha}; }
    [[nodiscard]] static constexpr Window above(Score score) { return {score, score + 1}; }
};

/// What a node is expected to do: give an exact score, fail high, or fail low.
enum class Node : std::uint8_t { pv, cut, all };

[[nodiscard]] constexpr int growing_with(Depth depth, int base, int per_ply) {
    return base + depth * per_ply / one_ply;
}

/// Whether a search of that depth is unlikely to bring the estimate into the window.
[[nodiscard]] inline bool is_futile(Window window, Depth depth, Score estimate) {
    const Score doubt = std::abs(estimate) * tuning::margin_64ths_of_score / 64;
    const Score fall = doubt + growing_with(depth, tuning::futility_base, tuning::futility_per_ply);
    const Score rise = doubt + growing_with(depth, tuning::razor_base, tuning::razor_per_ply);
    return estimate - fall >= window.beta ||
           (depth < tuning::razor_depth && estimate + rise <= window.alpha);
}

/// Whether to skip this move and all after it.
[[nodiscard]] inline bool is_too_late(Depth depth, int move_count, Logit gap) {
    return move_count >=
               growing_with(depth, tuning::move_16ths_base, tuning::move_16ths_per_ply) / 16 ||
           gap > growing_with(depth, tuning::gap_base, tuning::gap_per_ply);
}

/// Exact at powers of two, and linear between them.
[[nodiscard]] constexpr int log2_in_16ths(int value) {
    const int whole = std::bit_width(static_cast<unsigned>(value)) - 1;
    return 16 * (whole - 1) + (16 * value >> whole);
}

[[nodiscard]] inline Depth reduction_of(Node node, Depth depth, int move_count, Logit gap) {
    const int lateness = log2_in_16ths(depth / one_ply + 1) * log2_in_16ths(move_count + 1);
    Depth reduction = lateness * tuning::late_move_reduction / (16 * 16 * 16) +
                      gap * tuning::reduction_per_logit / one_logit;
    if (node == Node::pv) reduction -= tuning::pv_relief;
    if (node == Node::cut) reduction += tuning::cut_node_reduction;
    return reduction;
}

}  // namespace pentad
