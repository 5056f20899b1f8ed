#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/eval/network.h"

namespace pentad {

/// Black's view, then white's.
template <typename T>
struct alignas(vector_alignment) BothViews {
    std::array<std::array<T, view_width>, 2> views;
};
/// The sum of a cell's four table rows.
using CellChannels = BothViews<std::int16_t>;
/// The sum of the activated channels of all empty cells.
using Pool = BothViews<std::int32_t>;

/// An index into the evaluator's store of `CellChannels`.
using Slot = std::uint16_t;

/// One of a cell's four patterns has changed.
struct CellChange {
    RowPair old_rows;
    RowPair new_rows;
    Cell cell;
    Slot old_slot;
};

/// What one stone does to the network's state.
struct StoneChange {
    /// The cell that the stone fills leaves the pool.
    Slot filled_slot;
    /// The changed cells are written to consecutive slots from this one.
    Slot first_slot;
    int count;
    std::array<CellChange, std::size_t{2} * arm_length * direction_count> cells;
};

struct alignas(vector_alignment) Context {
    std::array<std::int16_t, hidden_width> channels;
};

/// Log-odds, with `activation_bits` fraction bits.
using Logit = std::int32_t;

struct ValueLogits {
    /// Of the expected result for the side to move, in which a draw counts half.
    Logit result;
    Logit draw;
};

/// The network's arithmetic for one instruction set. All sets agree to the last bit.
struct Kernels {
    std::string_view name;
    void (*place)(const Network&, const StoneChange&, CellChannels* slots, const Pool& before,
                  Pool& after);
    void (*context)(const DenseLayers&, const Pool&, Color mover, Context&);
    ValueLogits (*value)(const DenseLayers&, const Context&);
    /// Scores the cells in the given slots. Both arrays have room for a multiple of
    /// `policy_batch`, and the spare slots are valid.
    void (*policy)(const DenseLayers&, const Context&, Color mover, const CellChannels* slots,
                   const Slot* moves, int count, Logit* logits);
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
