#pragma once

#include <cstdint>

#include "tools/train/model.h"
#include "tools/train/sparse_kernels.h"

namespace pentad {

/// Sums over samples.
struct Losses {
    std::uint64_t samples = 0;
    /// What training minimises: the weighted cross-entropies of result, draw and move.
    double total = 0;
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
    explicit Backprop(const Model& model);

    [[nodiscard]] Losses forward(const Features& features);
    /// Must follow `forward` on the same features.
    void backward(const Features& features);

    /// After `forward`, as `ValueOutput` numbers them.
    [[nodiscard]] const Eigen::Vector2f& value_logits() const { return value_; }

    void clear_gradients();
    void add_gradients(const Backprop& other);
    [[nodiscard]] const TableMatrix& table_gradient() const { return table_gradient_; }
    [[nodiscard]] const Heads& heads_gradient() const { return heads_gradient_; }

private:
    using CellVector = Eigen::Vector<float, cell_width>;
    using HiddenVector = Eigen::Vector<float, hidden_width>;

    const Model& model_;
    const SparseKernels& kernels_;
    TableMatrix table_gradient_ = TableMatrix::Zero(view_width, row_count);
    Heads heads_gradient_;

    Eigen::Matrix<float, cell_width, Eigen::Dynamic> channels_{cell_width, max_board_area};
    CellVector pool_;
    HiddenVector context_;
    HiddenVector hidden_;
    Eigen::Vector2f value_;
    CellVector policy_;
    /// The moves' probabilities, which `backward` turns into their logits' gradients.
    Eigen::VectorXf moves_{max_board_area};
};

}  // namespace pentad
