#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "tools/train/game_log.h"

namespace pentad {

/// The positions whose predicted chance, for the side to move, lies in one range.
struct ChanceBand {
    std::string name;
    std::size_t positions = 0;
    double predicted = 0;
    /// The mean result, a draw counting half.
    double actual = 0;
    /// Half of the 95% interval of `actual`. A game's positions share a result, so it is the games
    /// that count as independent.
    double margin = 0;
};

/// How well winning chances agree with the results of games.
struct Calibration {
    static constexpr std::size_t estimate_bands = 10;

    std::size_t games = 0;
    /// Forced losses, each tenth of the estimates, and forced wins.
    std::array<ChanceBand, estimate_bands + 2> bands{};
    // These leave out forced scores.
    /// The distance between predicted and actual, averaged over the bands by their positions.
    double mean_gap = 0;
    /// The mean squared error of the chances, and what always saying 50% would have.
    double brier_score = 0;
    double even_brier_score = 0;
    /// The points a unit of log-odds, in place of `searched_score_per_logit`, that would fit these
    /// games best, and the Brier score with it.
    Score best_scale = 0;
    double best_brier_score = 0;
};

/// Throws std::invalid_argument if the games hold no estimate.
[[nodiscard]] Calibration calibrate(std::span<const LoggedGame> games);

/// A Markdown table and the totals.
[[nodiscard]] std::string calibration_text(const Calibration& calibration);

}  // namespace pentad
