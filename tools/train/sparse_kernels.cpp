// Compiled once for each instruction set, on the terms of engine/eval/vector_kernels.cpp.

#include "tools/train/sparse_kernels.h"

#include "engine/eval/vectors.h"

namespace pentad {
namespace {

using Floats [[gnu::vector_size(vector_bytes)]] = float;
constexpr int lanes = vector_bytes / sizeof(float);

Floats at(const float& first) {
    return load<Floats>(&first);
}

void add(float& first, Floats values) {
    store(&first, at(first) + values);
}

/// Calls `visit(channel)` with the first channel of each vector.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_vector(Visit visit) {
#pragma GCC unroll 16
    for (int c = 0; c < channel_count; c += lanes) visit(c);
}

/// Calls `visit(line, offset)` for each direction of a cell, with the channel's place in the table.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_line(const SampleCell& cell, int channel, Visit visit) {
#pragma GCC unroll 4
    for (int direction = 0; direction < direction_count; ++direction) {
        visit(std::size_t{cell.lines[direction]},
              std::size_t{cell.rows[direction][channel / view_width]} * row_width +
                  channel % view_width);
    }
}

void activate(const float* table, const SampleCell* cells, int count, Activations& out,
              float* pool) {
    __builtin_memset(&out.lines, 0, sizeof out.lines);
    Floats sums[pool_width / lanes]{};  // NOLINT(*-avoid-c-arrays)
    for (int i = 0; i < count; ++i) {
        for_each_vector([&](int c) {
            Floats sum{};
            for_each_line(cells[i], c, [&](auto, auto row) { sum += at(table[row]); });
            sum = clamped(sum, Floats{}, Floats{} + cell_ceiling);
            store(&out.cells[i][c], sum);
            sums[c / lanes] += sum;
            for_each_line(cells[i], c, [&](auto line, auto row) {
                add(out.lines[line][c], sum * at(table[row + sending]));
            });
        });
    }
    for (const Activations::Channels& line : out.lines) {
        for_each_vector(
            [&](int c) { sums[(channel_count + c) / lanes] += at(line[c]) * at(line[c]); });
    }
    __builtin_memcpy(pool, sums, sizeof sums);
}

void score(const float* table, const SampleCell* cells, int moves, Activations& out,
           const float* policy, float* logits) {
    for (int i = 0; i < moves; ++i) {
        Floats sums{};
        for_each_vector([&](int c) {
            Floats received{};
            for_each_line(cells[i], c, [&](auto line, auto row) {
                received += at(out.lines[line][c]) * at(table[row + receiving]);
            });
            store(&out.received[i][c], received);
            sums += at(out.cells[i][c]) * at(policy[c]) + received * at(policy[channel_count + c]);
        });
        using FourFloats [[gnu::vector_size(16)]] = float;
        FourFloats parts[lanes / 4];  // NOLINT(*-avoid-c-arrays)
        __builtin_memcpy(parts, &sums, sizeof sums);
        FourFloats total{};
        for (const FourFloats part : parts) total += part;
        logits[i] = (total[0] + total[1]) + (total[2] + total[3]);
    }
}

void policy_gradient(const Activations& in, int moves, const float* logit_gradients,
                     float* gradient) {
    Floats sums[pool_width / lanes]{};  // NOLINT(*-avoid-c-arrays)
    for (int i = 0; i < moves; ++i) {
        for_each_vector([&](int c) {
            sums[c / lanes] += at(in.cells[i][c]) * logit_gradients[i];
            sums[(channel_count + c) / lanes] += at(in.received[i][c]) * logit_gradients[i];
        });
    }
    __builtin_memcpy(gradient, sums, sizeof sums);
}

void spread(const float* table, const SampleCell* cells, int count, int moves, Activations& in,
            HeadGradients from, float* table_gradient) {  // NOLINT(*-non-const-parameter)
    for (int line = 0; line < line_slots; ++line) {
        for_each_vector([&](int c) {
            store(&in.line_gradients[line][c],
                  2 * at(in.lines[line][c]) * at(from.pool[channel_count + c]));
        });
    }
    for (int i = 0; i < moves; ++i) {
        // Most moves are so unlikely that they teach next to nothing.
        constexpr float negligible = 1e-5F;
        const float logit = from.logits[i];
        if (logit >= 0 && logit < negligible) continue;
        const SampleCell cell = cells[i];
        for_each_vector([&](int c) {
            const Floats received = at(from.policy[channel_count + c]) * logit;
            for_each_line(cell, c, [&](auto line, auto row) {
                add(in.line_gradients[line][c], received * at(table[row + receiving]));
                add(table_gradient[row + receiving], received * at(in.lines[line][c]));
            });
        });
    }
    for (int i = 0; i < count; ++i) {
        const SampleCell cell = cells[i];
        const float logit = i < moves ? from.logits[i] : 0;
        for_each_vector([&](int c) {
            const Floats value = at(in.cells[i][c]);
            Floats gradient = at(from.pool[c]) + at(from.policy[c]) * logit;
            for_each_line(cell, c, [&](auto line, auto row) {
                const Floats sent = at(in.line_gradients[line][c]);
                gradient += sent * at(table[row + sending]);
                add(table_gradient[row + sending], sent * value);
            });
            gradient = value > 0 ? gradient : Floats{};
            gradient = value < cell_ceiling ? gradient : Floats{};
            for_each_line(cell, c, [&](auto, auto row) { add(table_gradient[row], gradient); });
        });
    }
}

}  // namespace

const SparseKernels PENTAD_KERNELS{activate, score, policy_gradient, spread};

}  // namespace pentad
