#pragma once

#include "engine/eval/network.h"
#include "tools/train/samples.h"

namespace pentad {

inline constexpr float activation_unit = 1 << activation_bits;
inline constexpr float cell_ceiling = max_cell_activation / activation_unit;

/// Channels for each colour's view of a cell or a line.
inline constexpr int view_width = channel_count / 2;
/// A row of the trained table has one view's features, then these two sets of gates.
inline constexpr int sending = view_width;
inline constexpr int receiving = 2 * view_width;
inline constexpr int row_width = 3 * view_width;

/// What the forward pass keeps for the backward one.
struct alignas(vector_alignment) Activations {
    using Channels = std::array<float, channel_count>;

    std::array<Channels, max_board_area> cells;
    /// Only of the cells that are moves.
    std::array<Channels, max_board_area> received;
    std::array<Channels, line_slots> lines;
    std::array<Channels, line_slots> line_gradients;
};

/// What comes back from the dense layers.
struct HeadGradients {
    const float* pool;
    /// The weights that scored the moves, and the gradient of each move's logit.
    const float* policy;
    const float* logits;
};

/// The per-cell part of a training step, which takes most of its time. The first cells are the
/// moves. A pool or a policy has `pool_width` numbers.
struct SparseKernels {
    void (*activate)(const float* table, const SampleCell* cells, int count, Activations&,
                     float* pool);
    void (*score)(const float* table, const SampleCell* cells, int moves, Activations&,
                  const float* policy, float* logits);
    void (*policy_gradient)(const Activations&, int moves, const float* logit_gradients,
                            float* gradient);
    /// Adds to the gradient of each cell's rows.
    void (*spread)(const float* table, const SampleCell* cells, int count, int moves, Activations&,
                   HeadGradients, float* table_gradient);
};

extern const SparseKernels baseline_sparse_kernels;
extern const SparseKernels avx2_sparse_kernels;
extern const SparseKernels avx512_sparse_kernels;

}  // namespace pentad
