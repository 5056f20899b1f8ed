#include "tools/train/model.h"

#include <cmath>

#include "tools/train/random.h"
#include "tools/train/sparse_kernels.h"

namespace pentad {
namespace {

constexpr float weight_unit = 1 << weight_bits;
constexpr float bias_unit = weight_unit * activation_unit;

/// Calls `visit(float, integer, unit)` for each number of the dense layers.
template <typename SomeHeads, typename SomeNetwork, typename Visit>
void for_each_weight(SomeHeads& heads, SomeNetwork& network, Visit visit) {
    const auto layer = [&](auto& floats, auto& integers) {
        for (int output = 0; output < floats.weights.rows(); ++output) {
            for (int input = 0; input < floats.weights.cols(); ++input) {
                visit(floats.weights(output, input), integers.weights[input / 2][output][input % 2],
                      weight_unit);
            }
            visit(floats.biases[output], integers.biases[output], bias_unit);
        }
    };
    for (int i = 0; i < 2; ++i) {
        layer(heads[i].context, network.heads[i].context);
        layer(heads[i].hidden, network.heads[i].hidden);
        layer(heads[i].value, network.heads[i].value);
        layer(heads[i].policy, network.heads[i].policy);
    }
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
    constexpr float factor_deviation = 0.04F;
    randomize(parameters_.factors.rightCols(factors_.count() - row_count), factor_deviation);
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
            frozen_table_(c, row) = static_cast<float>(network.table[row][c]) / activation_unit;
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

    constexpr float table_bound = max_table_value / activation_unit;
    TableMatrix& factors = parameters_.factors;
    for (int row = 0; row < row_count; ++row) {
        const std::vector<int>& shared = factors_.shared_by(row);
        // A row without a stone may only inhibit, so that cells far from the stones add nothing.
        if (shared.empty()) factors.col(row) = factors.col(row).cwiseMin(-frozen_table_.col(row));
        Eigen::Vector<float, view_width> sum = frozen_table_.col(row) + factors.col(row);
        for (const int factor : shared) sum += factors.col(factor);
        table_.col(row) = sum.cwiseMax(-table_bound).cwiseMin(table_bound);
    }
}

void Model::factor_gradient(const TableMatrix& table_gradient, TableMatrix& gradient) const {
    gradient.resize(view_width, factors_.count());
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
    for (int row = 0; row < row_count; ++row) {
        for (int c = 0; c < view_width; ++c) {
            round(table_(c, row), network->table[row][c], activation_unit);
        }
    }
    for_each_weight(parameters_.heads, *network, round);
    return network;
}

}  // namespace pentad
