#include "tools/train/optimiser.h"

#include <algorithm>
#include <cmath>

#include <Eigen/Eigenvalues>

namespace pentad {
namespace {

constexpr float mean_decay = 0.9F;
/// The first steps are shorter, or they would silence channels for good.
constexpr float warm_up_steps = 40;

// A rate is relative to that of the shared factors, and a decay to the rate.
constexpr float residual_rate = 1.5F;
/// Pulls a pattern's own residual back towards what its shared factors say.
constexpr float residual_decay = 0.6F;
constexpr float dense_rate = 10;
constexpr float dense_decay = 0.4F;

/// Makes up for averages that began at zero.
float unbiasing(float variance_decay, int steps) {
    return static_cast<float>(std::sqrt(1 - std::pow(variance_decay, steps)) /
                              (1 - std::pow(mean_decay, steps)));
}

Eigen::MatrixXf principal_axes(const Eigen::MatrixXf& covariance) {
    return Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf>(covariance).eigenvectors();
}

}  // namespace

Eigen::MatrixXf Optimiser::Soap::step(const Eigen::MatrixXf& gradient) {
    constexpr float decay = 0.97F;
    constexpr float noise_floor = 1e-6F;
    /// Keeps idle weights clear of slow subnormals.
    constexpr float tiny = 1e-10F;
    constexpr int steps_between_turns = 20;
    if (steps_ == 0) {
        output_covariance_.setZero(gradient.rows(), gradient.rows());
        input_covariance_.setZero(gradient.cols(), gradient.cols());
        mean_ = variance_.setZero(gradient.rows(), gradient.cols());
    }
    output_covariance_ = decay * output_covariance_ + gradient * gradient.transpose();
    input_covariance_ = decay * input_covariance_ + gradient.transpose() * gradient;
    output_covariance_.array() += tiny;
    input_covariance_.array() += tiny;
    if (steps_ < steps_between_turns / 2 || steps_ % steps_between_turns == 0) {
        output_axes_ = principal_axes(output_covariance_);
        input_axes_ = principal_axes(input_covariance_);
    }
    ++steps_;

    const auto along_axes = [&](const Eigen::MatrixXf& matrix) -> Eigen::ArrayXXf {
        return output_axes_.transpose() * matrix * input_axes_;
    };
    mean_.array() = mean_decay * mean_.array() + (1 - mean_decay) * gradient.array() + tiny;
    variance_.array() = decay * variance_.array() + (1 - decay) * along_axes(gradient).square();
    const Eigen::MatrixXf step =
        unbiasing(decay, steps_) * along_axes(mean_) * (variance_.array() + noise_floor).rsqrt();
    return output_axes_ * step * input_axes_.transpose();
}

Optimiser::Optimiser(const Parameters& shape)
    : mean_(TableMatrix::Zero(row_width, shape.factors.cols())), variance_(mean_) {
    for_each_layer([&](const auto&) { layers_.emplace_back(); }, shape.heads);
}

void Optimiser::step(Parameters& parameters, const TableMatrix& factor_gradient,
                     const Heads& heads_gradient, float rate) {
    rate *= std::min(1.0F, static_cast<float>(++steps_) / warm_up_steps);
    step_factors(parameters.factors, factor_gradient, rate);

    auto next = layers_.begin();
    const auto step_layer = [&](auto& layer, const auto& gradient) {
        Soap& soap = *next++;
        // Only renju's games reach the second head.
        if (gradient.biases.isZero(0)) return;
        // The biases are the weights of one more input.
        const Eigen::Index inputs = layer.weights.cols();
        Eigen::MatrixXf joined(layer.weights.rows(), inputs + 1);
        joined << gradient.weights, gradient.biases;
        const Eigen::MatrixXf change = rate * dense_rate * soap.step(joined);
        layer.weights = (1 - rate * dense_decay) * layer.weights - change.leftCols(inputs);
        layer.biases -= change.col(inputs);
    };
    for_each_layer(step_layer, parameters.heads, heads_gradient);
}

void Optimiser::step_factors(TableMatrix& factors, const TableMatrix& gradient, float rate) {
    constexpr float variance_decay = 0.999F;
    /// Damps the steps of patterns that have hardly been seen.
    constexpr float noise_floor = 1e-3F;
    /// Keeps idle weights clear of slow subnormals.
    constexpr float tiny = 1e-20F;
    const float unbiased = rate * unbiasing(variance_decay, steps_);
    for (Eigen::Index factor = 0; factor < factors.cols(); ++factor) {
        auto values = factors.col(factor).array();
        auto mean = mean_.col(factor).array();
        auto variance = variance_.col(factor).array();
        const auto slope = gradient.col(factor).array();
        mean = mean_decay * mean + (1 - mean_decay) * slope + tiny;
        variance = variance_decay * variance + (1 - variance_decay) * slope.square() + tiny;
        const bool is_residual = factor < row_count;
        if (is_residual) values *= 1 - rate * residual_decay;
        values -=
            unbiased * (is_residual ? residual_rate : 1) * mean * (variance + noise_floor).rsqrt();
    }
}

}  // namespace pentad
