#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include <Eigen/Core>

#include "tools/train/factors.h"
#include "tools/train/sparse_kernels.h"

namespace pentad {

/// One column for each table row, or each factor.
using TableMatrix = Eigen::Matrix<float, row_width, Eigen::Dynamic>;

template <int inputs, int outputs>
struct FloatLayer {
    Eigen::Matrix<float, outputs, inputs> weights = decltype(weights)::Zero();
    Eigen::Vector<float, outputs> biases = decltype(biases)::Zero();
};

/// `DenseLayers` as floats, or their gradients.
struct Head {
    FloatLayer<pool_width, hidden_width> context;
    FloatLayer<hidden_width, hidden_width> hidden;
    FloatLayer<hidden_width, value_output_count> value;
    FloatLayer<hidden_width, pool_width> policy;
};
using Heads = std::array<Head, 2>;

/// Everything that training changes, or its gradient.
struct Parameters {
    TableMatrix factors;
    Heads heads;
};

/// Calls `visit` with the matching layers of all the given heads.
template <typename Visit, typename... SomeHeads>
void for_each_layer(Visit visit, SomeHeads&... heads) {
    for (int i = 0; i < 2; ++i) {
        visit(heads[i].context...);
        visit(heads[i].hidden...);
        visit(heads[i].value...);
        visit(heads[i].policy...);
    }
}

/// The same, with the weights and then the biases of each.
template <typename Visit, typename... SomeHeads>
void for_each_matrix(Visit visit, SomeHeads&... heads) {
    const auto layer = [&](auto&... layers) {
        visit(layers.weights...);
        visit(layers.biases...);
    };
    for_each_layer(layer, heads...);
}

/// The network as it is trained. Both colours share its weights: half of the channels are the
/// mover's view of the board, and half are the opponent's.
class Model {
public:
    /// Starts from random weights.
    explicit Model(std::uint64_t seed);
    /// Starts from a network. Its factors are lost, so its table is frozen under new ones.
    explicit Model(const Network& network);

    [[nodiscard]] Parameters& parameters() { return parameters_; }
    [[nodiscard]] const Heads& heads() const { return parameters_.heads; }
    [[nodiscard]] const TableMatrix& table() const { return table_; }

    /// Brings the parameters within the network's bounds and adds the factors up into the table.
    void refresh();
    /// Carries a gradient of the table back to the factors.
    void factor_gradient(const TableMatrix& table_gradient, TableMatrix& gradient) const;

    [[nodiscard]] std::unique_ptr<Network> quantize() const;

private:
    Factors factors_;
    TableMatrix frozen_table_ = TableMatrix::Zero(row_width, row_count);
    Parameters parameters_{TableMatrix::Zero(row_width, factors_.count()), {}};
    TableMatrix table_{row_width, row_count};
};

}  // namespace pentad
