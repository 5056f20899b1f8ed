#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/eval/patterns.h"

namespace pentad {

// docs/network.md describes the design and the file format.

/// Of a cell or a line.
inline constexpr int channel_count = 32;
/// The dense layers see the channels of the cells, then those of the lines.
inline constexpr int pool_width = 2 * channel_count;
inline constexpr int hidden_width = 32;

// Fixed point: activations and logits have 8 fraction bits, dense weights 10, gates 15.
inline constexpr int activation_bits = 8;
inline constexpr int weight_bits = 10;
inline constexpr int gate_bits = 15;
/// The sums over the board are divided by 8 on their way into the dense layers.
inline constexpr int pooling_bits = 3;

// These bounds keep the sums of cells, lines and layers within their types, for any valid file.
inline constexpr int max_table_value = 4095;
inline constexpr int max_cell_activation = 736;
inline constexpr int max_hidden_activation = 2047;
inline constexpr int max_weight = 4095;
inline constexpr int max_bias = 1 << 23;
inline constexpr int max_policy_weight = 8191;

inline constexpr std::size_t vector_alignment = 64;

template <int inputs, int outputs>
struct alignas(vector_alignment) DenseLayer {
    /// Inputs come in pairs, as vector units multiply and add them.
    std::array<std::array<std::array<std::int16_t, 2>, outputs>, inputs / 2> weights;
    std::array<std::int32_t, outputs> biases;
};

struct alignas(vector_alignment) Channels : std::array<std::int16_t, channel_count> {};

/// What a pattern means to its cell.
struct TableRow {
    Channels features;
    /// The share of each of the cell's channels that is sent to the pattern's line. The low byte,
    /// which hardly changes that, is the share of the line that a move on the cell receives.
    Channels gates;
};

[[nodiscard]] constexpr std::int16_t receiving_gate(std::int16_t gate) {
    return static_cast<std::int16_t>(static_cast<unsigned>(gate) << 8U);
}

enum ValueOutput : std::uint8_t {
    /// The log-odds of the mover's expected result, in which a draw counts half.
    result_logit,
    /// The binary logarithms of how far a search is expected to lower that, and to raise it.
    fall_logit,
    rise_logit,
    value_output_count
};
/// Spare outputs fill the last layer's vector.
inline constexpr int value_width = 16;

/// The dense layers, which turn the sums over the board into a value and a policy.
struct DenseLayers {
    DenseLayer<pool_width, hidden_width> context;
    DenseLayer<hidden_width, hidden_width> hidden;
    DenseLayer<hidden_width, value_width> value;
    /// Gives the weights by which a move scores its cell's channels, and what it receives.
    DenseLayer<hidden_width, pool_width> policy;
};

struct alignas(vector_alignment) Network {
    std::array<TableRow, row_count> table;
    /// For black to move, and for white.
    std::array<DenseLayers, 2> heads;
};

/// A file is this much header, then a `Network` as it lies in memory.
inline constexpr std::size_t network_header_bytes = vector_alignment;

/// Throws std::invalid_argument, naming the cause.
[[nodiscard]] std::unique_ptr<Network> parse_network(std::span<const std::byte> file);
[[nodiscard]] std::vector<std::byte> serialize_network(const Network& network);

/// The network that is built into the program. Standard shares freestyle's, and caro6 caro's.
[[nodiscard]] const Network& shipped_network(Rule rule);

}  // namespace pentad
