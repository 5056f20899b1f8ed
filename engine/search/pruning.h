#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "engine/search/move_picker.h"
#include "engine/search/table.h"
#include "engine/search/tuning.h"
#include "engine/threat/vcf.h"

namespace pentad {

// Which nodes and moves get less than the full depth. A move's `gap` is how far its logit lies
// below the best move's.

inline constexpr int max_ply = 120;

/// A window lies within these bounds, so any win fails high and any loss fails low.
struct Window {
    Score alpha = -max_evaluation - 1;
    Score beta = max_evaluation + 1;

    [[nodiscard]] constexpr Window operator-() const { return {-beta, -alpha}; }
    [[nodiscard]] static constexpr Window above(Score score) { return {score, score + 1}; }
};

/// Only the nodes of the principal variation need an exact score.
enum class Node : std::uint8_t { pv, probe };

[[nodiscard]] constexpr int growing_with(Depth depth, int base, int per_ply) {
    return base + depth * per_ply / one_ply;
}

/// Exact at powers of two, and linear between them.
[[nodiscard]] constexpr int log2_in_16ths(int value) {
    const int whole = std::bit_width(static_cast<unsigned>(value)) - 1;
    return 16 * (whole - 1) + (16 * value >> whole);
}

/// A node, before its moves are searched.
struct Task {
    Node node;
    Window window;
    Depth depth;
    int ply;
    /// Set while testing whether that move is the only good one.
    Cell excluded = Cell::none();
};

/// Whether a search of that depth is unlikely to carry the estimate across the probe's bound.
[[nodiscard]] inline bool is_futile(const Tuning& tuning, const Task& task, Score estimate,
                                    const Evaluation& evaluation) {
    const Depth depth = task.depth;
    const Score slack = std::abs(estimate) * tuning.margin_64ths_of_score / 64;
    // An estimate at the very bound is always searched. That is how a decisive one becomes a proof.
    const auto exceeds = [&](Score distance, Score margin) {
        return distance > std::max(0, margin + slack);
    };
    if (estimate >= task.window.beta) {
        return exceeds(estimate - task.window.beta,
                       tuning.futility_margin +
                           growing_with(depth, tuning.fall_64ths_base, tuning.fall_64ths_per_ply) *
                               evaluation.fall.points() / 64);
    }
    return depth < tuning.razor_depth &&
           exceeds(task.window.alpha - estimate,
                   depth * tuning.razor_per_ply / one_ply +
                       growing_with(depth, tuning.rise_64ths_base, tuning.rise_64ths_per_ply) *
                           evaluation.rise.points() / 64);
}

/// For all moves of a node: more depth for the replies to a threat, and where the score is in
/// doubt.
[[nodiscard]] inline Depth extension_of(const Tuning& tuning, const Evaluation& evaluation,
                                        int plies_if_ignored) {
    constexpr int usual_level = 16;
    Depth extension = ((evaluation.fall.level - usual_level) * tuning.fall_extension +
                       (evaluation.rise.level - usual_level) * tuning.rise_extension) /
                      usual_level;
    if (plies_if_ignored == plies_of_a_three) extension += tuning.three_defence_extension;
    if (plies_if_ignored > plies_of_a_three) extension += tuning.vcf_defence_extension;
    return std::min(extension, one_ply - 2);
}

/// Whether to skip this move and all after it.
[[nodiscard]] inline bool is_too_late(const Tuning& tuning, const Task& task, bool is_threatened,
                                      int move_count, Logit gap) {
    const int move_16ths =
        growing_with(task.depth, tuning.move_16ths_base, tuning.move_16ths_per_ply) +
        (task.node == Node::pv ? tuning.pv_move_16ths : 0) +
        (is_threatened ? tuning.defence_move_16ths : 0);
    return move_count >= move_16ths / 16 ||
           gap > growing_with(task.depth, tuning.gap_base, tuning.gap_per_ply);
}

[[nodiscard]] inline Depth reduction_of(const Tuning& tuning, const Task& task, int move_count,
                                        Logit gap) {
    const int lateness = log2_in_16ths(task.depth / one_ply + 1) * log2_in_16ths(move_count + 1);
    Depth reduction = tuning.reduction_base +
                      lateness * tuning.late_move_reduction / (16 * 16 * 16) +
                      gap * tuning.reduction_per_logit / one_logit;
    if (task.node == Node::pv) reduction -= tuning.pv_relief;
    return reduction;
}

}  // namespace pentad
