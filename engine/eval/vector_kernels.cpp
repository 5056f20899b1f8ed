// Compiled once for each instruction set. Everything here has internal linkage and is optimised
// in every build type: the linker might otherwise keep an AVX copy of a shared inline function.

#include "engine/eval/kernels.h"
#include "engine/eval/vectors.h"

#ifdef __x86_64__
#include <immintrin.h>
#else
#include <arm_neon.h>
#endif

namespace pentad {
namespace {

using Shorts [[gnu::vector_size(vector_bytes)]] = std::int16_t;
using HalfShorts [[gnu::vector_size(vector_bytes / 2)]] = std::int16_t;
using Ints [[gnu::vector_size(vector_bytes)]] = std::int32_t;
using FourInts [[gnu::vector_size(16)]] = std::int32_t;
constexpr int short_lanes = vector_bytes / 2;
constexpr int int_lanes = vector_bytes / 4;

// `multiply_pairs` adds the products of neighbouring lanes. `totals` adds up each of four vectors.
#if defined(__AVX512BW__)
Ints multiply_pairs(Shorts a, Shorts b) {
    return Ints(_mm512_madd_epi16(__m512i(a), __m512i(b)));
}
FourInts totals(Ints a, Ints b, Ints c, Ints d) {
    const auto pairs = [](Ints x, Ints y) {
        return __builtin_shufflevector(x, y, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28,
                                       30) +
               __builtin_shufflevector(x, y, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29,
                                       31);
    };
    Ints sums = pairs(pairs(a, b), pairs(c, d));
    sums = pairs(sums, sums);
    sums = pairs(sums, sums);
    return __builtin_shufflevector(sums, sums, 0, 1, 2, 3);
}
#elif defined(__AVX2__)
Ints multiply_pairs(Shorts a, Shorts b) {
    return Ints(_mm256_madd_epi16(__m256i(a), __m256i(b)));
}
FourInts totals(Ints a, Ints b, Ints c, Ints d) {
    const __m256i sums = _mm256_hadd_epi32(_mm256_hadd_epi32(__m256i(a), __m256i(b)),
                                           _mm256_hadd_epi32(__m256i(c), __m256i(d)));
    return FourInts(_mm256_castsi256_si128(sums)) + FourInts(_mm256_extracti128_si256(sums, 1));
}
#elif defined(__x86_64__)
Ints multiply_pairs(Shorts a, Shorts b) {
    return Ints(_mm_madd_epi16(__m128i(a), __m128i(b)));
}
FourInts totals(Ints a, Ints b, Ints c, Ints d) {
    return FourInts(_mm_hadd_epi32(_mm_hadd_epi32(__m128i(a), __m128i(b)),
                                   _mm_hadd_epi32(__m128i(c), __m128i(d))));
}
#else
Ints multiply_pairs(Shorts a, Shorts b) {
    return vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
}
FourInts totals(Ints a, Ints b, Ints c, Ints d) {
    return vpaddq_s32(vpaddq_s32(a, b), vpaddq_s32(c, d));
}
#endif

Shorts activated(Shorts channels) {
    return clamped(channels, Shorts{}, Shorts{} + max_cell_activation);
}

template <typename Vector>
Vector shifted(Vector values, int bits) {
    return (values + (1 << (bits - 1))) >> bits;
}

void store_narrow(std::int16_t* to, Ints values, int bits, int low, int high) {
    store(to, __builtin_convertvector(clamped(shifted(values, bits), Ints{} + low, Ints{} + high),
                                      HalfShorts));
}

void store_hidden(std::int16_t* to, Ints values, int bits) {
    store_narrow(to, values, bits, 0, max_hidden_activation);
}

/// Calls `take(first_output, sums)` for each vector of the first `used` outputs.
template <int used, int inputs, int outputs, typename Take>
void multiply(const DenseLayer<inputs, outputs>& layer, const std::int16_t* input, Take take) {
    constexpr int vectors = (used + int_lanes - 1) / int_lanes;
    constexpr int block = vectors < 8 ? vectors : 8;  // What the registers hold.
    for (int first = 0; first < used; first += block * int_lanes) {
        Ints sums[block];  // NOLINT(*-avoid-c-arrays)
        for (int v = 0; v < block; ++v) sums[v] = load<Ints>(&layer.biases[first + v * int_lanes]);
#pragma GCC unroll 8
        for (int i = 0; i < inputs; i += 2) {
            const auto pair = Shorts(Ints{} + load<std::int32_t>(&input[i]));
            for (int v = 0; v < block; ++v) {
                sums[v] += multiply_pairs(
                    pair, load<Shorts>(&layer.weights[i / 2][first + v * int_lanes]));
            }
        }
        for (int v = 0; v < block; ++v) take(first + v * int_lanes, sums[v]);
    }
}

constexpr int view_vectors = view_width / short_lanes;

void place(const Network& network, const StoneChange& stone, CellChannels* slots,
           const Pool& before, Pool& after) {
    static_assert((std::tuple_size_v<decltype(stone.cells)> + 1) * max_cell_activation < 1 << 15);
    const int count = stone.count;
    CellChannels* const fresh = &slots[stone.first_slot];
    for (int view = 0; view < 2; ++view) {
        Shorts gains[view_vectors];  // NOLINT(*-avoid-c-arrays)
        for (int v = 0, c = 0; v < view_vectors; ++v, c += short_lanes) {
            gains[v] = -activated(load<Shorts>(&slots[stone.filled_slot].views[view][c]));
        }
        for (int i = 0; i < count; ++i) {
            const CellChange& change = stone.cells[i];
            const TableRow& old_cell = slots[change.old_slot].views[view];
            const TableRow& old_row = network.table[change.old_rows[view]];
            const TableRow& new_row = network.table[change.new_rows[view]];
            for (int v = 0, c = 0; v < view_vectors; ++v, c += short_lanes) {
                const auto old_value = load<Shorts>(&old_cell[c]);
                const Shorts new_value =
                    old_value - load<Shorts>(&old_row[c]) + load<Shorts>(&new_row[c]);
                store(&fresh[i].views[view][c], new_value);
                gains[v] += activated(new_value) - activated(old_value);
            }
        }
        std::int16_t gain[view_width];  // NOLINT(*-avoid-c-arrays)
        __builtin_memcpy(gain, gains, sizeof gain);
        for (int c = 0; c < view_width; ++c) after.views[view][c] = before.views[view][c] + gain[c];
    }
}

void context(const DenseLayers& head, const Pool& pool, Color mover, Context& out) {
    const int white = mover == Color::white ? 1 : 0;
    std::int16_t input[cell_width];  // NOLINT(*-avoid-c-arrays)
    for (int c = 0; c < cell_width; c += int_lanes) {
        store_hidden(&input[c], load<Ints>(&pool.views[c / view_width ^ white][c % view_width]),
                     pooling_bits);
    }
    multiply<hidden_width>(head.context, input, [&](int c, Ints sums) {
        store_hidden(&out.channels[c], sums, weight_bits);
    });
}

ValueLogits value(const DenseLayers& head, const Context& context) {
    std::int16_t hidden[hidden_width];  // NOLINT(*-avoid-c-arrays)
    multiply<hidden_width>(head.hidden, context.channels.data(),
                           [&](int c, Ints sums) { store_hidden(&hidden[c], sums, weight_bits); });
    Ints logits{};
    multiply<draw_logit + 1>(head.value, hidden,
                             [&](int, Ints sums) { logits = shifted(sums, weight_bits); });
    return {logits[+result_logit], logits[+draw_logit]};
}

void policy(const DenseLayers& head, const Context& context, Color mover, const CellChannels* slots,
            const Slot* moves, int count, Logit* logits) {
    const int white = mover == Color::white ? 1 : 0;
    CellChannels weights;  // NOLINT(*-member-init)
    multiply<cell_width>(head.policy, context.channels.data(), [&](int c, Ints sums) {
        store_narrow(&weights.views[c / view_width ^ white][c % view_width], sums, activation_bits,
                     -max_policy_weight, max_policy_weight);
    });
    const auto products = [&](int move) {
        Ints sums{};
        for (int view = 0; view < 2; ++view) {
            for (int c = 0; c < view_width; c += short_lanes) {
                sums += multiply_pairs(activated(load<Shorts>(&slots[moves[move]].views[view][c])),
                                       load<Shorts>(&weights.views[view][c]));
            }
        }
        return sums;
    };
    for (int i = 0; i < count; i += policy_batch) {
        store(&logits[i],
              shifted(totals(products(i), products(i + 1), products(i + 2), products(i + 3)),
                      weight_bits));
    }
}

}  // namespace

const Kernels PENTAD_KERNELS{PENTAD_KERNELS_NAME, place, context, value, policy};

}  // namespace pentad
