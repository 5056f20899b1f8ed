// The reference for the vector kernels: slow and obvious.

#include <algorithm>

#include "engine/core/cell_set.h"
#include "engine/eval/kernels.h"

namespace pentad {
namespace {

int activated(int channel) {
    return std::clamp(channel, 0, max_cell_activation);
}

/// Divides by a power of two, to the nearest.
template <typename Integer>
Integer shifted(Integer value, int bits) {
    return (value + (1 << (bits - 1))) >> bits;
}

int gated(int value, int gate) {
    return shifted(value * gate, gate_bits);
}

void add(std::int16_t& sum, int part) {
    sum = static_cast<std::int16_t>(sum + part);
}

std::int16_t hidden_activation(auto value, int bits) {
    return static_cast<std::int16_t>(
        std::clamp(static_cast<int>(shifted(value, bits)), 0, max_hidden_activation));
}

template <int inputs, int outputs>
int output_of(const DenseLayer<inputs, outputs>& layer, const std::int16_t* input, int output) {
    int sum = layer.biases[output];
    for (int i = 0; i < inputs; ++i) sum += layer.weights[i / 2][output][i % 2] * input[i];
    return sum;
}

/// Visits each empty cell whose pattern the stone changes, with that pattern's other key.
void for_each_neighbour(const BoardState& state, Stone stone, auto visit) {
    for (int direction = 0; direction < direction_count; ++direction) {
        for_each_bit(empty_neighbours(state.keys[stone.cell.index()][direction]), [&](int bit) {
            const Neighbour& neighbour = neighbours[direction][bit];
            const int cell = stone.cell.index() + neighbour.step;
            visit(direction, neighbour, cell,
                  state.keys[cell][direction] ^ neighbour.changes[index_of(stone.color)]);
        });
    }
}

int slot_of(Cell cell, RelativeLine line) {
    return slots_through[cell.index()][line.direction] + line.offset;
}

void preview(const BoardState& state, const Pool& before, StoneEffect& effect) {
    effect.pool = before;
    effect.line_changes = {};
    const auto count = [&](int sign, const Channels& cell, const auto& rows, const auto& lines) {
        for (int c = 0; c < channel_count; ++c) {
            effect.pool.cells.by_parity[c % 2][c / 2] += sign * activated(cell[c]);
            for (int i = 0; i < direction_count; ++i) {
                add(effect.line_changes[lines[i]][c],
                    sign * gated(activated(cell[c]), rows[i]->gates[c]));
            }
        }
    };
    const int filled = effect.stone.cell.index();
    count(-1, state.cells[filled], state.rows[filled], std::array{0, 1, 2, 3});
    for_each_neighbour(state, effect.stone,
                       [&](int direction, Neighbour neighbour, int cell, PatternKey key) {
                           Channels channels = state.cells[cell];
                           auto rows = state.rows[cell];
                           count(-1, channels, rows, neighbour.lines);
                           const TableRow* const row = state.row(key, direction);
                           for (int c = 0; c < channel_count; ++c) {
                               add(channels[c], row->features[c] - rows[direction]->features[c]);
                           }
                           rows[direction] = row;
                           count(1, channels, rows, neighbour.lines);
                       });
    for (std::size_t i = 0; i < touched_lines.size(); ++i) {
        for (int c = 0; c < channel_count; ++c) {
            const int old_sum = state.lines[slot_of(effect.stone.cell, touched_lines[i])][c];
            const int new_sum = old_sum + effect.line_changes[i][c];
            effect.pool.lines.by_parity[c % 2][c / 2] += new_sum * new_sum - old_sum * old_sum;
        }
    }
}

void apply(BoardState& state, const StoneEffect& effect, Change change) {
    for_each_neighbour(state, effect.stone,
                       [&](int direction, Neighbour, int cell, PatternKey key) {
                           const TableRow*& row = state.rows[cell][direction];
                           const TableRow* const new_row = state.row(key, direction);
                           for (int c = 0; c < channel_count; ++c) {
                               add(state.cells[cell][c], new_row->features[c] - row->features[c]);
                           }
                           state.keys[cell][direction] = key;
                           row = new_row;
                       });
    for (std::size_t i = 0; i < touched_lines.size(); ++i) {
        for (int c = 0; c < channel_count; ++c) {
            add(state.lines[slot_of(effect.stone.cell, touched_lines[i])][c],
                (change == Change::place ? 1 : -1) * effect.line_changes[i][c]);
        }
    }
}

void context(const DenseLayers& head, const Pool& pool, Context& out) {
    std::array<std::int16_t, pool_width> input{};
    for (int c = 0; c < channel_count; ++c) {
        input[c] = hidden_activation(pool.cells.by_parity[c % 2][c / 2], pooling_bits);
        input[channel_count + c] =
            hidden_activation(pool.lines.by_parity[c % 2][c / 2], pooling_bits + activation_bits);
    }
    for (int c = 0; c < hidden_width; ++c) {
        out.channels[c] = hidden_activation(output_of(head.context, input.data(), c), weight_bits);
    }
}

ValueLogits value(const DenseLayers& head, const Context& context) {
    std::array<std::int16_t, hidden_width> hidden{};
    for (int c = 0; c < hidden_width; ++c) {
        hidden[c] =
            hidden_activation(output_of(head.hidden, context.channels.data(), c), weight_bits);
    }
    ValueLogits logits{};
    for (int i = 0; i < value_output_count; ++i) {
        logits[i] = shifted(output_of(head.value, hidden.data(), i), weight_bits);
    }
    return logits;
}

void policy(const BoardState& state, const DenseLayers& head, const Context& context,
            const Cell* moves, int count, Logit* logits) {
    std::array<int, pool_width> weights{};
    for (int c = 0; c < pool_width; ++c) {
        weights[c] =
            std::clamp(shifted(output_of(head.policy, context.channels.data(), c), activation_bits),
                       -max_policy_weight, max_policy_weight);
    }
    for (int i = 0; i < count; ++i) {
        const int cell = moves[i].index();
        std::uint32_t sum = 0;
        for (int c = 0; c < channel_count; ++c) {
            std::int16_t received = 0;
            for (int direction = 0; direction < direction_count; ++direction) {
                const TableRow& row = *state.rows[cell][direction];
                add(received, gated(state.lines[slots_through[cell][direction]][c],
                                    receiving_gate(row.gates[c])));
            }
            sum += weights[c] * activated(state.cells[cell][c]);
            sum += weights[channel_count + c] * received;
        }
        logits[i] = static_cast<Logit>(sum) >> weight_bits;
    }
}

}  // namespace

const Kernels scalar_kernels{"scalar", preview, apply, context, value, policy};

}  // namespace pentad
