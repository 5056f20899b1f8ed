// Compiled once for each instruction set, on the terms of engine/eval/vector_kernels.cpp.

#include "tools/train/sparse_kernels.h"

#include "engine/eval/vectors.h"

namespace pentad {
namespace {

using Floats [[gnu::vector_size(vector_bytes)]] = float;
constexpr int lanes = vector_bytes / sizeof(float);
constexpr int cell_vectors = cell_width / lanes;

/// Where a cell's channel lies in the table, for one of its directions.
std::size_t offset_of(const RowPair& rows, int channel) {
    return std::size_t{rows[channel / view_width]} * view_width + channel % view_width;
}

void activate(const float* table, const CellRows* cells, int count, float* channels, float* pool) {
    Floats sums[cell_vectors]{};  // NOLINT(*-avoid-c-arrays)
    for (int i = 0; i < count; ++i, channels += cell_width) {
        const CellRows cell = cells[i];
#pragma GCC unroll 16
        for (int c = 0; c < cell_width; c += lanes) {
            Floats sum{};
            for (const RowPair& rows : cell) sum += load<Floats>(&table[offset_of(rows, c)]);
            sum = clamped(sum, Floats{}, Floats{} + cell_ceiling);
            store(&channels[c], sum);
            sums[c / lanes] += sum;
        }
    }
    __builtin_memcpy(pool, sums, sizeof sums);
}

void score(const float* channels, int moves, const float* policy, float* logits) {
    for (int i = 0; i < moves; ++i, channels += cell_width) {
        Floats sums{};
        for (int c = 0; c < cell_width; c += lanes) {
            sums += load<Floats>(&channels[c]) * load<Floats>(&policy[c]);
        }
        using FourFloats [[gnu::vector_size(16)]] = float;
        FourFloats parts[lanes / 4];  // NOLINT(*-avoid-c-arrays)
        __builtin_memcpy(parts, &sums, sizeof sums);
        FourFloats total{};
        for (const FourFloats part : parts) total += part;
        logits[i] = (total[0] + total[1]) + (total[2] + total[3]);
    }
}

void policy_gradient(const float* channels, int moves, const float* logit_gradients,
                     float* gradient) {
    Floats sums[cell_vectors]{};  // NOLINT(*-avoid-c-arrays)
    for (int i = 0; i < moves; ++i, channels += cell_width) {
        for (int c = 0; c < cell_width; c += lanes) {
            sums[c / lanes] += load<Floats>(&channels[c]) * logit_gradients[i];
        }
    }
    __builtin_memcpy(gradient, sums, sizeof sums);
}

void spread(const CellRows* cells, int count, const float* channels, const float* pool_gradient,
            const float* policy, const float* logit_gradients, float* table_gradient) {
    for (int i = 0; i < count; ++i, channels += cell_width) {
        const CellRows cell = cells[i];
        const float logit_gradient = logit_gradients[i];
#pragma GCC unroll 16
        for (int c = 0; c < cell_width; c += lanes) {
            const auto value = load<Floats>(&channels[c]);
            Floats gradient =
                load<Floats>(&pool_gradient[c]) + load<Floats>(&policy[c]) * logit_gradient;
            gradient = value > 0 ? gradient : Floats{};
            gradient = value < cell_ceiling ? gradient : Floats{};
            for (const RowPair& rows : cell) {
                float* const target = &table_gradient[offset_of(rows, c)];
                store(target, load<Floats>(target) + gradient);
            }
        }
    }
}

}  // namespace

const SparseKernels PENTAD_KERNELS{activate, score, policy_gradient, spread};

}  // namespace pentad
