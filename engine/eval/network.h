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

/// Channels for each colour's view of a cell.
inline constexpr int view_width = 32;
inline constexpr int cell_width = 2 * view_width;
inline constexpr int hidden_width = 32;

// Fixed point: activations and logits have 8 fraction bits, dense weights 10.
inline constexpr int activation_bits = 8;
inline constexpr int weight_bits = 10;
/// The sum over all cells is divided by 8 on its way into the dense layers.
inline constexpr int pooling_bits = 3;

// These bounds keep every sum within its integer type, for any valid file.
inline constexpr int max_table_value = 4095;
inline constexpr int max_cell_activation = 768;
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

using TableRow = std::array<std::int16_t, view_width>;

/// The outputs of the last layer. The rest only fill its vector.
enum ValueOutput : std::uint8_t { result_logit, draw_logit };
inline constexpr int value_outputs = 16;

/// The dense layers, which turn the sum over all cells into a value and a policy.
struct DenseLayers {
    DenseLayer<cell_width, hidden_width> context;
    DenseLayer<hidden_width, hidden_width> hidden;
    DenseLayer<hidden_width, value_outputs> value;
    /// Gives the vector with which a cell's channels are multiplied to score a move there.
    DenseLayer<hidden_width, cell_width> policy;
};

struct alignas(vector_alignment) Network {
    std::array<TableRow, row_count> table;
    std::array<DenseLayers, 2> heads;
};

/// Only renju is a different game for white, which therefore has the second head.
[[nodiscard]] constexpr int head_index(Rule rule, Color mover) {
    return rule == Rule::renju && mover == Color::white ? 1 : 0;
}

/// A file is this much header, then a `Network` as it lies in memory.
inline constexpr std::size_t network_header_bytes = vector_alignment;

/// Throws std::invalid_argument, naming the cause.
[[nodiscard]] std::unique_ptr<Network> parse_network(std::span<const std::byte> file);
[[nodiscard]] std::vector<std::byte> serialize_network(const Network& network);

/// The network that is built into the program. Both caro rules share one.
[[nodiscard]] const Network& shipped_network(Rule rule);

}  // namespace pentad
