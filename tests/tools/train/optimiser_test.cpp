#include "tools/train/optimiser.h"

#include <doctest/doctest.h>

#include "tools/train/random.h"

namespace pentad {

TEST_CASE("the optimiser fits a layer whose inputs are nearly alike, and leaves idle ones alone") {
    Random random(1);
    std::normal_distribution<float> normal;
    const auto noise = [&](int rows, int columns) -> Eigen::MatrixXf {
        return Eigen::MatrixXf::NullaryExpr(rows, columns, [&] { return normal(random); });
    };
    const Eigen::MatrixXf wanted = 0.2F * noise(value_output_count, hidden_width);
    const auto parameters = std::make_unique<Parameters>();
    parameters->heads[1].value.weights.setOnes();
    auto& layer = parameters->heads[0].value;
    Optimiser optimiser(*parameters);
    const auto gradient = std::make_unique<Heads>();

    constexpr int steps = 600;
    constexpr int batch = 64;
    for (int step = 0; step < steps; ++step) {
        const Eigen::MatrixXf inputs =
            noise(1, batch).replicate(hidden_width, 1) + 0.02F * noise(hidden_width, batch);
        const Eigen::MatrixXf errors = ((layer.weights - wanted) * inputs).colwise() + layer.biases;
        (*gradient)[0].value = {errors * inputs.transpose(), errors.rowwise().sum()};
        optimiser.step(*parameters, {}, *gradient,
                       0.003F * static_cast<float>(steps - step) / steps);
    }
    CHECK((layer.weights - wanted).norm() < 0.1F * wanted.norm());
    CHECK(parameters->heads[1].value.weights.isOnes());
}

}  // namespace pentad
