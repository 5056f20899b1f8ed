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
/// For sums that may wrap around.
using Halves [[gnu::vector_size(vector_bytes)]] = std::uint16_t;
using Words [[gnu::vector_size(vector_bytes)]] = std::uint32_t;
using FourInts [[gnu::vector_size(16)]] = std::int32_t;
using FourWords [[gnu::vector_size(16)]] = std::uint32_t;
constexpr int short_lanes = vector_bytes / 2;
constexpr int int_lanes = vector_bytes / 4;

// `gated` multiplies by a fraction of `gate_bits`, to the nearest. `multiply_pairs` adds the
// products of neighbouring lanes. `totals` adds up each of four vectors.
#if defined(__AVX512BW__)
Shorts gated(Shorts values, Shorts gates) {
    return Shorts(_mm512_mulhrs_epi16(__m512i(values), __m512i(gates)));
}
Words multiply_pairs(Shorts a, Shorts b) {
    return Words(_mm512_madd_epi16(__m512i(a), __m512i(b)));
}
FourInts totals(Words a, Words b, Words c, Words d) {
    // Shuffles within each quarter of a vector are the quickest.
    const auto pairs = [](Words x, Words y) {
        return __builtin_shufflevector(x, y, 0, 2, 16, 18, 4, 6, 20, 22, 8, 10, 24, 26, 12, 14, 28,
                                       30) +
               __builtin_shufflevector(x, y, 1, 3, 17, 19, 5, 7, 21, 23, 9, 11, 25, 27, 13, 15, 29,
                                       31);
    };
    const Words sums = pairs(pairs(a, b), pairs(c, d));
    const auto halves = __builtin_shufflevector(sums, sums, 0, 1, 2, 3, 4, 5, 6, 7) +
                        __builtin_shufflevector(sums, sums, 8, 9, 10, 11, 12, 13, 14, 15);
    return FourInts(FourWords(__builtin_shufflevector(halves, halves, 0, 1, 2, 3) +
                              __builtin_shufflevector(halves, halves, 4, 5, 6, 7)));
}
#elif defined(__AVX2__)
Shorts gated(Shorts values, Shorts gates) {
    return Shorts(_mm256_mulhrs_epi16(__m256i(values), __m256i(gates)));
}
Words multiply_pairs(Shorts a, Shorts b) {
    return Words(_mm256_madd_epi16(__m256i(a), __m256i(b)));
}
FourInts totals(Words a, Words b, Words c, Words d) {
    const __m256i sums = _mm256_hadd_epi32(_mm256_hadd_epi32(__m256i(a), __m256i(b)),
                                           _mm256_hadd_epi32(__m256i(c), __m256i(d)));
    return FourInts(FourWords(_mm256_castsi256_si128(sums)) +
                    FourWords(_mm256_extracti128_si256(sums, 1)));
}
#elif defined(__x86_64__)
Shorts gated(Shorts values, Shorts gates) {
    return Shorts(_mm_mulhrs_epi16(__m128i(values), __m128i(gates)));
}
Words multiply_pairs(Shorts a, Shorts b) {
    return Words(_mm_madd_epi16(__m128i(a), __m128i(b)));
}
FourInts totals(Words a, Words b, Words c, Words d) {
    return FourInts(_mm_hadd_epi32(_mm_hadd_epi32(__m128i(a), __m128i(b)),
                                   _mm_hadd_epi32(__m128i(c), __m128i(d))));
}
#else
Shorts gated(Shorts values, Shorts gates) {
    return vqrdmulhq_s16(values, gates);
}
Words multiply_pairs(Shorts a, Shorts b) {
    return Words(vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}
FourInts totals(Words a, Words b, Words c, Words d) {
    return FourInts(vpaddq_u32(vpaddq_u32(a, b), vpaddq_u32(c, d)));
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
                sums[v] += Ints(multiply_pairs(
                    pair, load<Shorts>(&layer.weights[i / 2][first + v * int_lanes])));
            }
        }
        for (int v = 0; v < block; ++v) take(first + v * int_lanes, sums[v]);
    }
}

constexpr int channel_vectors = channel_count / short_lanes;

/// Adds up products of neighbouring channels apart, with instructions that join them.
struct ProductSums {
    Words both{};
    Words even{};

    void add(Shorts a, Shorts b) {
        both += multiply_pairs(a, b);
        even += multiply_pairs(Shorts(Words(a) & 0xffffU), b);
    }
    void add_to(const WideChannels& before, WideChannels& after, int channel) const {
        const int i = channel / 2;
        store(&after.by_parity[0][i], load<Words>(&before.by_parity[0][i]) + even);
        store(&after.by_parity[1][i], load<Words>(&before.by_parity[1][i]) + both - even);
    }
};

/// Visits each empty cell whose pattern the stone changes, with that pattern's other key and row.
template <typename Visit>
void for_each_neighbour(const BoardState& state, Stone stone, Visit visit) {
    const TableRow* const table = state.network->table.data();
    const Patterns& patterns = *state.patterns;
    const std::ptrdiff_t centre = stone.cell.index();
    const int white = stone.color == Color::white ? 1 : 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < direction_count; ++direction) {
        for (std::uint64_t bits = empty_neighbours(state.keys[centre][direction]); bits != 0;
             bits &= bits - 1) {
            const Neighbour& neighbour = neighbours[direction][__builtin_ctzll(bits)];
            const std::ptrdiff_t cell = centre + neighbour.step;
            const auto key =
                static_cast<PatternKey>(state.keys[cell][direction] ^ neighbour.changes[white]);
            visit(direction, neighbour, cell, key, table[patterns.row(key, direction)]);
        }
    }
}

/// Visits each touched line, with its index in `touched_lines`.
template <typename State, typename Visit>
void for_each_touched_line(State& state, Cell cell, Visit visit) {
    const LineSlots slots = slots_through[cell.index()];
#pragma GCC unroll 64
    for (std::size_t i = 0; i < touched_lines.size(); ++i) {
        visit((&state.lines[slots[touched_lines[i].direction]])[touched_lines[i].offset], i);
    }
}

void preview(const BoardState& state, const Pool& before, StoneEffect& effect) {
    static_assert((2 * arm_length * direction_count + 1) * max_cell_activation < 1 << 15);
    static_assert(2 * max_board_side * max_cell_activation < 1 << 15);
    const Stone stone = effect.stone;
    Channels* const changes = effect.line_changes.data();

    // The cell that the stone fills leaves the pool and its lines.
    Shorts gains[channel_vectors];  // NOLINT(*-avoid-c-arrays)
    for (int v = 0, c = 0; v < channel_vectors; ++v, c += short_lanes) {
        const Shorts filled = activated(load<Shorts>(&state.cells[stone.cell.index()][c]));
        gains[v] = -filled;
        for (int i = 0; i < direction_count; ++i) {
            const TableRow& row = *state.rows[stone.cell.index()][i];
            store(&changes[i][c], -gated(filled, load<Shorts>(&row.gates[c])));
        }
#pragma GCC unroll 64
        for (std::size_t i = direction_count; i < touched_lines.size(); ++i) {
            store(&changes[i][c], Shorts{});
        }
    }

    for_each_neighbour(
        state, stone,
        [&](int direction, const Neighbour& near, auto cell, PatternKey, const TableRow& new_row) {
            const TableRow* rows[direction_count];  // NOLINT(*-avoid-c-arrays)
            for (int i = 0; i < direction_count; ++i) rows[i] = state.rows[cell][i];
            for (int v = 0, c = 0; v < channel_vectors; ++v, c += short_lanes) {
                const auto sum = load<Shorts>(&state.cells[cell][c]);
                const Shorts old_cell = activated(sum);
                const Shorts new_cell =
                    activated(sum - load<Shorts>(&rows[direction]->features[c]) +
                              load<Shorts>(&new_row.features[c]));
                gains[v] += new_cell - old_cell;
#pragma GCC unroll 4
                for (int i = 0; i < direction_count; ++i) {
                    const auto old_gates = load<Shorts>(&rows[i]->gates[c]);
                    const Shorts new_gates =
                        i == direction ? load<Shorts>(&new_row.gates[c]) : old_gates;
                    std::int16_t* const change = &changes[i == direction ? i : near.lines[i]][c];
                    store(change, load<Shorts>(change) +
                                      (gated(new_cell, new_gates) - gated(old_cell, old_gates)));
                }
            }
        });

    for (int v = 0, c = 0; v < channel_vectors; ++v, c += short_lanes) {
        ProductSums cells;
        cells.add(Shorts{} + 1, gains[v]);
        cells.add_to(before.cells, effect.pool.cells, c);
        ProductSums squares;
        for_each_touched_line(state, stone.cell, [&](const Channels& line, std::size_t i) {
            const auto old_sum = load<Shorts>(&line[c]);
            const auto change = load<Shorts>(&changes[i][c]);
            squares.add(change, old_sum + change + old_sum);
        });
        squares.add_to(before.lines, effect.pool.lines, c);
    }
}

void apply(BoardState& state, const StoneEffect& effect, Change change) {
    for_each_neighbour(
        state, effect.stone,
        [&](int direction, const Neighbour&, auto cell, PatternKey key, const TableRow& new_row) {
            const TableRow& old_row = *state.rows[cell][direction];
            state.keys[cell][direction] = key;
            state.rows[cell][direction] = &new_row;
            for (int c = 0; c < channel_count; c += short_lanes) {
                std::int16_t* const sum = &state.cells[cell][c];
                store(sum, load<Shorts>(sum) - load<Shorts>(&old_row.features[c]) +
                               load<Shorts>(&new_row.features[c]));
            }
        });
    const Shorts sign = change == Change::place ? Shorts{} + 1 : Shorts{} - 1;
    for_each_touched_line(state, effect.stone.cell, [&](Channels& line, std::size_t i) {
        for (int c = 0; c < channel_count; c += short_lanes) {
            store(&line[c],
                  load<Shorts>(&line[c]) + sign * load<Shorts>(&effect.line_changes[i][c]));
        }
    });
}

void context(const DenseLayers& head, const Pool& pool, Context& out) {
    std::int16_t input[pool_width];  // NOLINT(*-avoid-c-arrays)
    const auto narrow = [](std::int16_t* to, const WideChannels& from, int bits) {
        for (int c = 0; c < channel_count; c += short_lanes) {
            const auto half = [&](int parity) {
                return clamped(Ints(shifted(load<Words>(&from.by_parity[parity][c / 2]), bits)),
                               Ints{}, Ints{} + max_hidden_activation);
            };
            store(&to[c], half(0) | half(1) << 16);
        }
    };
    narrow(input, pool.cells, pooling_bits);
    narrow(&input[channel_count], pool.lines, pooling_bits + activation_bits);
    multiply<hidden_width>(head.context, input, [&](int c, Ints sums) {
        store_hidden(&out.channels[c], sums, weight_bits);
    });
}

ValueLogits value(const DenseLayers& head, const Context& context) {
    std::int16_t hidden[hidden_width];  // NOLINT(*-avoid-c-arrays)
    multiply<hidden_width>(head.hidden, context.channels.data(),
                           [&](int c, Ints sums) { store_hidden(&hidden[c], sums, weight_bits); });
    Ints logits{};
    multiply<value_output_count>(head.value, hidden,
                                 [&](int, Ints sums) { logits = shifted(sums, weight_bits); });
    return {logits[0], logits[1], logits[2]};
}

void policy(const BoardState& state, const DenseLayers& head, const Context& context,
            const Cell* moves, int count, Logit* logits) {
    std::int16_t weights[pool_width];  // NOLINT(*-avoid-c-arrays)
    multiply<pool_width>(head.policy, context.channels.data(), [&](int c, Ints sums) {
        store_narrow(&weights[c], sums, activation_bits, -max_policy_weight, max_policy_weight);
    });
    const auto products = [&](int move) __attribute__((always_inline)) {
        const std::size_t cell = moves[move < count ? move : 0].index();
        Words sums{};
        for (int c = 0; c < channel_count; c += short_lanes) {
            Halves received{};
            for (int direction = 0; direction < direction_count; ++direction) {
                const auto gates = load<Halves>(&state.rows[cell][direction]->gates[c]);
                const Channels& line = state.lines[slots_through[cell][direction]];
                received += Halves(gated(load<Shorts>(&line[c]), Shorts(gates << 8)));
            }
            sums += multiply_pairs(activated(load<Shorts>(&state.cells[cell][c])),
                                   load<Shorts>(&weights[c])) +
                    multiply_pairs(Shorts(received), load<Shorts>(&weights[channel_count + c]));
        }
        return sums;
    };
    for (int i = 0; i < count; i += policy_batch) {
        store(&logits[i], totals(products(i), products(i + 1), products(i + 2), products(i + 3)) >>
                              weight_bits);
    }
}

}  // namespace

const Kernels PENTAD_KERNELS{PENTAD_KERNELS_NAME, preview, apply, context, value, policy};

}  // namespace pentad
