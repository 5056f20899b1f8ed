#pragma once

#include "engine/eval/network.h"
#include "tools/train/samples.h"

namespace pentad {

inline constexpr float activation_unit = 1 << activation_bits;
inline constexpr float cell_ceiling = max_cell_activation / activation_unit;

/// The per-cell part of a training step, which takes most of its time. Tables have `view_width`
/// numbers a row; `channels` has `cell_width` a cell, and so have the vectors.
struct SparseKernels {
    /// Activates each cell's channels and adds them all up.
    void (*activate)(const float* table, const CellRows* cells, int count, float* channels,
                     float* pool);
    /// The product of each move's channels with `policy`.
    void (*score)(const float* channels, int moves, const float* policy, float* logits);
    /// The sum of the moves' channels, each times its logit's gradient.
    void (*policy_gradient)(const float* channels, int moves, const float* logit_gradients,
                            float* gradient);
    /// Adds each cell's gradient to its rows. Cells that are not moves have a logit gradient of 0.
    void (*spread)(const CellRows* cells, int count, const float* channels,
                   const float* pool_gradient, const float* policy, const float* logit_gradients,
                   float* table_gradient);
};

extern const SparseKernels baseline_sparse_kernels;
extern const SparseKernels avx2_sparse_kernels;
extern const SparseKernels avx512_sparse_kernels;

}  // namespace pentad
