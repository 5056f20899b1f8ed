#pragma once

#include <cstdint>
#include <memory>

#include "tools/train/model.h"
#include "tools/train/sparse_kernels.h"

namespace pentad {

/// Sums over samples.
struct Losses {
    std::uint64_t samples = 0;
    /// The weighted cross-entropies of result and move.
    double total = 0;
    /// Of the two doubts. Its target moves with the network, so it compares no two networks.
    double doubt = 0;
    double squared_result_error = 0;
    /// The next two count only the samples that have a move to learn.
    std::uint64_t moves = 0;
    double move_entropy = 0;
    std::uint64_t moves_ranked_first = 0;

    Losses& operator+=(const Losses& other);
};

/// Runs the model on one sample at a time, and adds up the gradients. One for each thread.
class Backprop {
public:
    using ValueVector = Eigen::Vector<float, value_output_count>;

    explicit Backprop(const Model& model);

    [[nodiscard]] Losses forward(const Features& features);
    /// Must follow `forward` on the same features.
    void backward(const Features& features);

    /// After `forward`, as `ValueOutput` numbers them.
    [[nodiscard]] const ValueVector& value_logits() const { return value_; }

    void clear_gradients();
    void add_gradients(const Backprop& other);
    [[nodiscard]] const TableMatrix& table_gradient() const { return table_gradient_; }
    [[nodiscard]] const Heads& heads_gradient() const { return heads_gradient_; }

private:
    using PoolVector = Eigen::Vector<float, pool_width>;
    using HiddenVector = Eigen::Vector<float, hidden_width>;

    const Model& model_;
    const SparseKernels& kernels_;
    TableMatrix table_gradient_ = TableMatrix::Zero(row_width, row_count);
    Heads heads_gradient_;

    std::unique_ptr<Activations> activations_ = std::make_unique<Activations>();
    PoolVector pool_;
    HiddenVector context_;
    HiddenVector hidden_;
    ValueVector value_;
    ValueVector value_gradient_;
    PoolVector policy_;
    /// The moves' probabilities, which `backward` turns into their logits' gradients.
    Eigen::VectorXf moves_{max_board_area};
};

}  // namespace pentad
