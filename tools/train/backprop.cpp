#include "tools/train/backprop.h"

#include <cmath>
#include <numbers>

#include "engine/eval/evaluation.h"

namespace pentad {
namespace {

constexpr float move_weight = 0.25F;
constexpr float doubt_weight = 0.05F;
/// In logits. A search that moves the score further has refuted it all the same.
constexpr float largest_surprise = 3;
constexpr float largest_log2_doubt = 3;
constexpr float pool_scale = 1.0F / (1 << pooling_bits);
constexpr float hidden_ceiling = max_hidden_activation / activation_unit;
constexpr float policy_bound = static_cast<float>(max_policy_weight) / (1 << weight_bits);

const SparseKernels& fastest_kernels() {
#ifdef __x86_64__
    const Kernels* const inference = &kernels_named("auto");
    if (inference == &avx512_kernels) return avx512_sparse_kernels;
    if (inference == &avx2_kernels) return avx2_sparse_kernels;
#endif
    return baseline_sparse_kernels;
}

float sigmoid(float logit) {
    return 1 / (1 + std::exp(-logit));
}

double cross_entropy(double logit, double target) {
    return std::max(logit, 0.0) + std::log1p(std::exp(-std::abs(logit))) - target * logit;
}

template <int size>
using Vector = Eigen::Vector<float, size>;

template <int inputs, int outputs>
Vector<outputs> apply(const FloatLayer<inputs, outputs>& layer, const Vector<inputs>& input) {
    Vector<outputs> output = layer.biases;
    for (int i = 0; i < inputs; ++i) output += layer.weights.col(i) * input[i];
    return output;
}

template <int size>
Vector<size> clamped(const Vector<size>& values, float low, float high) {
    return values.cwiseMax(low).cwiseMin(high);
}

/// A clamped value passes on no gradient.
template <int size>
Vector<size> unless_clamped(const Vector<size>& gradient, const Vector<size>& values, float low,
                            float high) {
    return (values.array() > low && values.array() < high).select(gradient, 0.0F);
}

/// Adds to the layer's gradient, and returns the gradient of its input before the activation.
template <int inputs, int outputs>
Vector<inputs> back_through(const FloatLayer<inputs, outputs>& layer, const Vector<inputs>& input,
                            const Vector<outputs>& output_gradient,
                            FloatLayer<inputs, outputs>& gradient) {
    gradient.biases += output_gradient;
    Vector<inputs> input_gradient;
    for (int i = 0; i < inputs; ++i) {
        gradient.weights.col(i) += output_gradient * input[i];
        input_gradient[i] = layer.weights.col(i).dot(output_gradient);
    }
    return unless_clamped(input_gradient, input, 0, hidden_ceiling);
}

}  // namespace

Losses& Losses::operator+=(const Losses& other) {
    samples += other.samples;
    total += other.total;
    doubt += other.doubt;
    squared_result_error += other.squared_result_error;
    moves += other.moves;
    move_entropy += other.move_entropy;
    moves_ranked_first += other.moves_ranked_first;
    return *this;
}

Backprop::Backprop(const Model& model) : model_(model), kernels_(fastest_kernels()) {}

Losses Backprop::forward(const Features& features) {
    const Head& head = model_.heads()[features.head];
    kernels_.activate(model_.table().data(), features.cells.data(),
                      static_cast<int>(features.cells.size()), *activations_, pool_.data());
    pool_ = (pool_ * pool_scale).cwiseMin(hidden_ceiling);
    context_ = clamped(apply(head.context, pool_), 0, hidden_ceiling);
    hidden_ = clamped(apply(head.hidden, context_), 0, hidden_ceiling);
    value_ = apply(head.value, hidden_);
    policy_ = clamped(apply(head.policy, context_), -policy_bound, policy_bound);

    Losses losses{.samples = 1};
    losses.squared_result_error = std::pow(sigmoid(value_[result_logit]) - features.result, 2);
    if (features.played >= 0) {
        auto moves = moves_.head(features.move_count).array();
        kernels_.score(model_.table().data(), features.cells.data(), features.move_count,
                       *activations_, policy_.data(), moves_.data());
        moves -= moves.maxCoeff();
        const float played = moves[features.played];
        constexpr float negligible_logit = -30;  // Keeps the gradients clear of slow subnormals.
        moves = moves.max(negligible_logit).exp();
        const float sum = moves.sum();
        moves /= sum;
        losses.moves = 1;
        losses.move_entropy = std::log(sum) - played;
        losses.moves_ranked_first = played == 0 ? 1 : 0;
    }
    losses.total =
        cross_entropy(value_[result_logit], features.result) + move_weight * losses.move_entropy;
    value_gradient_[result_logit] = sigmoid(value_[result_logit]) - features.result;

    // A Poisson loss, whose best answer is the mean. It must not pull on the result's own logit.
    constexpr float decisive = static_cast<float>(Evaluation::decisive) / score_per_logit;
    const float surprise =
        features.searched - std::clamp(value_[result_logit], -decisive, decisive);
    for (const ValueOutput output : {fall_logit, rise_logit}) {
        const float seen =
            std::clamp(output == rise_logit ? surprise : -surprise, 0.0F, largest_surprise);
        const float expected = std::exp2(std::min(value_[output], largest_log2_doubt));
        losses.doubt += doubt_weight * (expected / std::numbers::ln2 - seen * value_[output]);
        value_gradient_[output] = doubt_weight * (expected - seen);
    }
    return losses;
}

void Backprop::backward(const Features& features) {
    const Head& head = model_.heads()[features.head];
    Head& gradient = heads_gradient_[features.head];
    const auto cell_count = static_cast<int>(features.cells.size());

    HiddenVector context_gradient = back_through(
        head.hidden, context_, back_through(head.value, hidden_, value_gradient_, gradient.value),
        gradient.hidden);

    if (features.played >= 0) {
        moves_[features.played] -= 1;
        moves_.head(features.move_count) *= move_weight;
        PoolVector policy_gradient;
        kernels_.policy_gradient(*activations_, features.move_count, moves_.data(),
                                 policy_gradient.data());
        context_gradient += back_through(
            head.policy, context_,
            unless_clamped(policy_gradient, policy_, -policy_bound, policy_bound), gradient.policy);
    }

    const PoolVector pool_gradient =
        back_through(head.context, pool_, context_gradient, gradient.context) * pool_scale;
    kernels_.spread(model_.table().data(), features.cells.data(), cell_count, features.move_count,
                    *activations_, {pool_gradient.data(), policy_.data(), moves_.data()},
                    table_gradient_.data());
}

void Backprop::clear_gradients() {
    table_gradient_.setZero();
    heads_gradient_ = {};
}

void Backprop::add_gradients(const Backprop& other) {
    table_gradient_ += other.table_gradient_;
    for_each_matrix([](auto& sum, const auto& part) { sum += part; }, heads_gradient_,
                    other.heads_gradient_);
}

}  // namespace pentad
