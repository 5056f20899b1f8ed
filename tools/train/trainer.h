#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "engine/eval/network.h"
#include "tools/train/game_log.h"

namespace pentad {

struct TrainingSettings {
    int epochs = 3;
    int batch_size = 2048;
    /// At the start. It falls to zero in a straight line.
    float learning_rate = 0.001F;
    int threads = 1;
    std::uint64_t seed = 1;
};

struct EpochReport {
    int epoch;
    std::uint64_t samples;
    double training_loss;
    // On games that were held out.
    double held_out_loss;
    double squared_result_error;
    double move_entropy;
    double share_ranked_first;
};

struct TrainingObserver {
    std::function<void(double share_done)> on_batch = [](double) {};
    std::function<void(const EpochReport&)> on_epoch = [](const EpochReport&) {};
};

/// Fits a network to the games, from `start` or else from random weights. One game in 50 is held
/// out. Throws std::invalid_argument if the games have too few positions.
[[nodiscard]] std::unique_ptr<Network> train_network(std::span<const LoggedGame> games,
                                                     const Network* start,
                                                     const TrainingSettings& settings,
                                                     const TrainingObserver& observer = {});

}  // namespace pentad
