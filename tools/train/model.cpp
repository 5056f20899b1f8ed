#include "tools/train/model.h"

#include <cmath>
#include <limits>

#include "tools/train/random.h"

namespace pentad {
namespace {

constexpr float weight_unit = 1 << weight_bits;
constexpr float bias_unit = weight_unit * activation_unit;

constexpr float gate_unit = 1 << gate_bits;
/// A gate has one byte.
constexpr int gate_step = 1 << 8;
constexpr float gate_bound = 127.0F * gate_step / gate_unit;

/// Calls `visit(float, integer, unit)` for each number of the dense layers.
template <typename SomeHeads, typename SomeNetwork, typename Visit>
void for_each_weight(SomeHeads& heads, SomeNetwork& network, Visit visit) {
    // The network's channels have black's view first, so white's head swaps the views.
    const auto layer = [&](auto& floats, auto& integers, int input_swap, int output_swap) {
        for (int output = 0; output < floats.weights.rows(); ++output) {
            for (int input = 0; input < floats.weights.cols(); ++input) {
                visit(floats.weights(output, input ^ input_swap),
                      integers.weights[input / 2][output ^ output_swap][input % 2], weight_unit);
            }
            visit(floats.biases[output], integers.biases[output ^ output_swap], bias_unit);
        }
    };
    for (int i = 0; i < 2; ++i) {
        layer(heads[i].context, network.heads[i].context, i * view_width, 0);
        layer(heads[i].hidden, network.heads[i].hidden, 0, 0);
        layer(heads[i].value, network.heads[i].value, 0, 0);
        layer(heads[i].policy, network.heads[i].policy, 0, i * view_width);
    }
}

/// For each row, that of the same cells as the other colour sees them.
std::vector<int> opposite_rows() {
    const Patterns& patterns = Patterns::get();
    std::vector<int> opposite(row_count);
    for (int direction = 0; direction < direction_count; ++direction) {
        for (unsigned bits = 0; bits <= std::numeric_limits<PatternKey>::max(); ++bits) {
            const auto key = static_cast<PatternKey>(bits);
            opposite[patterns.row(key, direction)] =
                patterns.row(with_colors_swapped(key), direction);
        }
    }
    return opposite;
}

}  // namespace

Model::Model(std::uint64_t seed) {
    Random random(seed);
    const auto randomize = [&](auto&& matrix, float deviation) {
        std::normal_distribution<float> normal(0, deviation);
        for (float& value : matrix.reshaped()) value = normal(random);
    };
    const auto randomize_layer = [&](auto& layer) {
        randomize(layer.weights, 1 / std::sqrt(static_cast<float>(layer.weights.cols())));
    };
    constexpr float feature_deviation = 0.04F;
    constexpr float gate_deviation = 0.08F;
    auto shared = parameters_.factors.rightCols(factors_.count() - row_count);
    randomize(shared.topRows(view_width), feature_deviation);
    randomize(shared.bottomRows(row_width - view_width), gate_deviation);
    Head head;
    randomize_layer(head.context);
    randomize_layer(head.hidden);
    randomize_layer(head.value);
    randomize_layer(head.policy);
    parameters_.heads = {head, head};
    refresh();
}

Model::Model(const Network& network) {
    for (int row = 0; row < row_count; ++row) {
        for (int c = 0; c < view_width; ++c) {
            const TableRow& from = network.table[row];
            frozen_table_(c, row) = static_cast<float>(from.features[c]) / activation_unit;
            frozen_table_(sending + c, row) = static_cast<float>(from.gates[c]) / gate_unit;
            frozen_table_(receiving + c, row) =
                static_cast<float>(receiving_gate(from.gates[c])) / gate_unit;
        }
    }
    for_each_weight(parameters_.heads, network, [](float& value, int integer, float unit) {
        value = static_cast<float>(integer) / unit;
    });
    refresh();
}

void Model::refresh() {
    constexpr float weight_bound = max_weight / weight_unit;
    for_each_matrix(
        [&](auto& matrix) { matrix = matrix.cwiseMax(-weight_bound).cwiseMin(weight_bound); },
        parameters_.heads);

    using Column = Eigen::Vector<float, row_width>;
    Column high = Column::Constant(gate_bound);
    high.head<view_width>().fill(max_table_value / activation_unit);
    // A row without a stone may only inhibit, so that cells far from the stones add nothing.
    Column stoneless_high = high;
    stoneless_high.head<view_width>().setZero();
    TableMatrix& factors = parameters_.factors;
    for (int row = 0; row < row_count; ++row) {
        const std::vector<int>& shared = factors_.shared_by(row);
        Column sum = frozen_table_.col(row) + factors.col(row);
        for (const int factor : shared) sum += factors.col(factor);
        table_.col(row) = sum.cwiseMax(-high).cwiseMin(shared.empty() ? stoneless_high : high);
        // The residual takes up the excess, or the row would stick at its bound.
        factors.col(row) += table_.col(row) - sum;
    }
}

void Model::factor_gradient(const TableMatrix& table_gradient, TableMatrix& gradient) const {
    gradient.resize(row_width, factors_.count());
    gradient.leftCols(row_count) = table_gradient;
    gradient.rightCols(factors_.count() - row_count).setZero();
    for (int row = 0; row < row_count; ++row) {
        for (const int factor : factors_.shared_by(row)) {
            gradient.col(factor) += table_gradient.col(row);
        }
    }
}

std::unique_ptr<Network> Model::quantize() const {
    auto network = std::make_unique<Network>();
    const auto round = []<typename Integer>(float value, Integer& integer, float unit) {
        integer = static_cast<Integer>(std::lround(value * unit));
    };
    const std::vector<int> opposite = opposite_rows();
    for (int row = 0; row < row_count; ++row) {
        for (int c = 0; c < channel_count; ++c) {
            const auto view =
                table_.col(c < view_width ? row : opposite[row]).tail(row_width - c % view_width);
            round(view[0], network->table[row].features[c], activation_unit);
            const long low = std::lround(view[receiving] * gate_unit / gate_step) & 0xff;
            const long high =
                std::lround((view[sending] * gate_unit - static_cast<float>(low)) / gate_step);
            network->table[row].gates[c] = static_cast<std::int16_t>(high * gate_step + low);
        }
    }
    for_each_weight(parameters_.heads, *network, round);
    return network;
}

}  // namespace pentad
