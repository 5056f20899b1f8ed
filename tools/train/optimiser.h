#pragma once

#include <vector>

#include "tools/train/model.h"

namespace pentad {

/// Adam for the table, and SOAP (Vyas and others, 2024) for the dense layers.
class Optimiser {
public:
    explicit Optimiser(const Parameters& shape);

    /// The gradients are sums over a batch.
    void step(Parameters& parameters, const TableMatrix& factor_gradient,
              const Heads& heads_gradient, float rate);

private:
    /// Adam, along the principal axes of a matrix's gradients. A layer's inputs are so alike that
    /// Adam along its weights would learn little but what they have in common.
    class Soap {
    public:
        /// How far to move the weights, at a rate of 1.
        [[nodiscard]] Eigen::MatrixXf step(const Eigen::MatrixXf& gradient);

    private:
        Eigen::MatrixXf output_covariance_;
        Eigen::MatrixXf input_covariance_;
        Eigen::MatrixXf output_axes_;
        Eigen::MatrixXf input_axes_;
        Eigen::MatrixXf mean_;
        /// Along the axes.
        Eigen::MatrixXf variance_;
        int steps_ = 0;
    };

    void step_factors(TableMatrix& factors, const TableMatrix& gradient, float rate);

    TableMatrix mean_;
    TableMatrix variance_;
    std::vector<Soap> layers_;
    int steps_ = 0;
};

}  // namespace pentad
