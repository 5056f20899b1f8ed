// The reference for the vector kernels: slow and obvious.

#include <algorithm>

#include "engine/eval/kernels.h"

namespace pentad {
namespace {

int activated(int channel) {
    return std::clamp(channel, 0, max_cell_activation);
}

/// Divides by a power of two, to the nearest.
int shifted(int value, int bits) {
    return (value + (1 << (bits - 1))) >> bits;
}

std::int16_t hidden_activation(int value, int bits) {
    return static_cast<std::int16_t>(std::clamp(shifted(value, bits), 0, max_hidden_activation));
}

template <int inputs, int outputs>
int output_of(const DenseLayer<inputs, outputs>& layer, const std::int16_t* input, int output) {
    int sum = layer.biases[output];
    for (int i = 0; i < inputs; ++i) sum += layer.weights[i / 2][output][i % 2] * input[i];
    return sum;
}

/// The dense layers see the mover's view first.
template <typename T>
int channel_of(const BothViews<T>& both, Color mover, int channel) {
    return both
        .views[index_of(channel < view_width ? mover : opponent(mover))][channel % view_width];
}

void place(const Network& network, const StoneChange& stone, CellChannels* slots,
           const Pool& before, Pool& after) {
    for (int view = 0; view < 2; ++view) {
        for (int c = 0; c < view_width; ++c) {
            int pool = before.views[view][c] - activated(slots[stone.filled_slot].views[view][c]);
            for (int i = 0; i < stone.count; ++i) {
                const CellChange& change = stone.cells[i];
                const int old_value = slots[change.old_slot].views[view][c];
                const int new_value = old_value - network.table[change.old_rows[view]][c] +
                                      network.table[change.new_rows[view]][c];
                slots[stone.first_slot + i].views[view][c] = static_cast<std::int16_t>(new_value);
                pool += activated(new_value) - activated(old_value);
            }
            after.views[view][c] = pool;
        }
    }
}

void context(const DenseLayers& head, const Pool& pool, Color mover, Context& out) {
    std::array<std::int16_t, cell_width> input{};
    for (int c = 0; c < cell_width; ++c) {
        input[c] = hidden_activation(channel_of(pool, mover, c), pooling_bits);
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
    return {shifted(output_of(head.value, hidden.data(), result_logit), weight_bits),
            shifted(output_of(head.value, hidden.data(), draw_logit), weight_bits)};
}

void policy(const DenseLayers& head, const Context& context, Color mover, const CellChannels* slots,
            const Slot* moves, int count, Logit* logits) {
    std::array<int, cell_width> weights{};
    for (int c = 0; c < cell_width; ++c) {
        weights[c] =
            std::clamp(shifted(output_of(head.policy, context.channels.data(), c), activation_bits),
                       -max_policy_weight, max_policy_weight);
    }
    for (int i = 0; i < count; ++i) {
        int sum = 0;
        for (int c = 0; c < cell_width; ++c) {
            sum += weights[c] * activated(channel_of(slots[moves[i]], mover, c));
        }
        logits[i] = shifted(sum, weight_bits);
    }
}

}  // namespace

const Kernels scalar_kernels{"scalar", place, context, value, policy};

}  // namespace pentad
