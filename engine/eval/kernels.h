#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/eval/network.h"
#include "engine/eval/reach.h"

namespace pentad {

/// The network's state on one board. What it holds for a taken cell is left as it was.
struct BoardState {
    const Network* network;
    const Patterns* patterns;
    /// The sum of the features of a cell's four rows.
    std::array<Channels, Cell::index_count> cells;
    /// The sum of what the empty cells of a line send to it.
    std::array<Channels, line_slots> lines;
    std::array<std::array<PatternKey, direction_count>, Cell::index_count> keys;
    std::array<std::array<const TableRow*, direction_count>, Cell::index_count> rows;

    [[nodiscard, gnu::always_inline]] const TableRow* row(PatternKey key, int direction) const {
        return &network->table[patterns->row(key, direction)];
    }
};

/// Even channels, then odd ones, as vector units widen them. Sums wrap around, which only an
/// absurd network can bring about.
struct alignas(vector_alignment) WideChannels {
    std::array<std::array<std::uint32_t, channel_count / 2>, 2> by_parity;
};

/// What the dense layers see of the board.
struct Pool {
    /// The sum of the activated channels of all empty cells.
    WideChannels cells;
    /// The sum of the squares of all lines.
    WideChannels lines;
};

/// What one stone does to the state.
struct StoneEffect {
    std::array<Channels, touched_lines.size()> line_changes;
    Pool pool;
    Stone stone;
};

enum class Change : std::uint8_t { place, take_back };

struct alignas(vector_alignment) Context {
    std::array<std::int16_t, hidden_width> channels;
};

/// A logarithm, with `activation_bits` fraction bits.
using Logit = std::int32_t;

/// Indexed by `ValueOutput`.
using ValueLogits = std::array<Logit, value_output_count>;

/// The network's arithmetic for one instruction set. All sets agree to the last bit.
struct Kernels {
    std::string_view name;
    /// Works out the effect of `effect.stone`, without placing it.
    void (*preview)(const BoardState&, const Pool& before, StoneEffect& effect);
    void (*apply)(BoardState&, const StoneEffect&, Change);
    void (*context)(const DenseLayers&, const Pool&, Context&);
    ValueLogits (*value)(const DenseLayers&, const Context&);
    /// `logits` has room for a multiple of `policy_batch`.
    void (*policy)(const BoardState&, const DenseLayers&, const Context&, const Cell* moves,
                   int count, Logit* logits);
};

inline constexpr int policy_batch = 4;

extern const Kernels scalar_kernels;
extern const Kernels baseline_kernels;
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;

/// Those that this CPU can run, slowest first.
[[nodiscard]] std::vector<const Kernels*> supported_kernels();

/// "auto" is the fastest. Throws std::invalid_argument for a name that is not supported.
[[nodiscard]] const Kernels& kernels_named(std::string_view name);

}  // namespace pentad
