#include "tools/study/calibration.h"

#include <cmath>
#include <stdexcept>

#include <fmt/core.h>

#include "engine/chances.h"

namespace pentad {
namespace {

constexpr std::size_t band_count = Calibration::estimate_bands + 2;
constexpr std::size_t band_percent = 100 / Calibration::estimate_bands;
constexpr double deviations_for_95_percent = 1.96;
constexpr Score scale_step = 10;
constexpr Score max_scale = 800;

double square(double value) {
    return value * value;
}

std::size_t band_of(Score score) {
    if (is_forced(score)) return is_win(score) ? band_count - 1 : 0;
    return 1 + static_cast<std::size_t>(winning_chance(score) * Calibration::estimate_bands);
}

std::string band_name(std::size_t band) {
    if (band == 0) return "Forced loss";
    if (band == band_count - 1) return "Forced win";
    return fmt::format("{}-{}%", (band - 1) * band_percent, band * band_percent);
}

/// Visits each move's score with the result that the mover got.
void for_each_prediction(const LoggedGame& game, const auto& visit) {
    if (!game.outcome) return;
    Color mover = both_colors[game.opening.size() % 2];
    for (const ScoredMove move : game.moves) {
        const double decisive = game.outcome == win_for(mover) ? 1 : 0;
        visit(Score{move.score}, game.outcome == Outcome::draw ? 0.5 : decisive);
        mover = opponent(mover);
    }
}

void add_margins(Calibration& calibration, std::span<const LoggedGame> games) {
    std::array<double, band_count> variances{};
    for (const LoggedGame& game : games) {
        std::array<double, band_count> surprises{};
        for_each_prediction(game, [&](Score score, double result) {
            surprises[band_of(score)] += result - calibration.bands[band_of(score)].actual;
        });
        for (std::size_t i = 0; i < band_count; ++i) variances[i] += square(surprises[i]);
    }
    for (std::size_t i = 0; i < band_count; ++i) {
        ChanceBand& band = calibration.bands[i];
        if (band.positions == 0) continue;
        band.margin = deviations_for_95_percent * std::sqrt(variances[i]) /
                      static_cast<double>(band.positions);
    }
}

/// Of the estimates, if they were turned into chances by `predict`.
double brier_score(std::span<const LoggedGame> games, const auto& predict) {
    double errors = 0;
    double count = 0;
    for (const LoggedGame& game : games) {
        for_each_prediction(game, [&](Score score, double result) {
            if (is_forced(score)) return;
            errors += square(predict(score) - result);
            ++count;
        });
    }
    return errors / count;
}

void add_brier_scores(Calibration& calibration, std::span<const LoggedGame> games) {
    calibration.brier_score = brier_score(games, winning_chance);
    calibration.even_brier_score = brier_score(games, [](Score) { return 0.5; });
    calibration.best_brier_score = 1;
    for (Score scale = scale_step; scale <= max_scale; scale += scale_step) {
        const double error =
            brier_score(games, [&](Score score) { return expected_result(score, scale); });
        if (error >= calibration.best_brier_score) continue;
        calibration.best_scale = scale;
        calibration.best_brier_score = error;
    }
}

}  // namespace

Calibration calibrate(std::span<const LoggedGame> games) {
    Calibration calibration{};
    double estimates = 0;
    for (const LoggedGame& game : games) {
        calibration.games += game.outcome ? 1 : 0;
        for_each_prediction(game, [&](Score score, double result) {
            ChanceBand& band = calibration.bands[band_of(score)];
            ++band.positions;
            band.predicted += winning_chance(score);
            band.actual += result;
            if (!is_forced(score)) ++estimates;
        });
    }
    if (estimates == 0) throw std::invalid_argument("the games hold no winning chances");
    for (std::size_t i = 0; i < band_count; ++i) {
        ChanceBand& band = calibration.bands[i];
        band.name = band_name(i);
        if (band.positions == 0) continue;
        if (i != 0 && i != band_count - 1) {
            calibration.mean_gap += std::abs(band.predicted - band.actual) / estimates;
        }
        band.predicted /= static_cast<double>(band.positions);
        band.actual /= static_cast<double>(band.positions);
    }
    add_margins(calibration, games);
    add_brier_scores(calibration, games);
    return calibration;
}

std::string calibration_text(const Calibration& calibration) {
    std::string text =
        "| Chance      | Positions | Predicted | Actual | 95% interval |\n"
        "|-------------|----------:|----------:|-------:|-------------:|\n";
    for (const ChanceBand& band : calibration.bands) {
        if (band.positions == 0) continue;
        text += fmt::format("| {:<11} | {:>9} | {:>8.1f}% | {:>5.1f}% | {:>12} |\n", band.name,
                            band.positions, 100 * band.predicted, 100 * band.actual,
                            fmt::format("+/-{:.1f}", 100 * band.margin));
    }
    return text + fmt::format(
                      "\n{} games. Without the forced scores:\n"
                      "The mean gap between predicted and actual is {:.1f} points.\n"
                      "The Brier score is {:.4f}, against {:.4f} for always saying 50%.\n"
                      "A scale of {} points a unit of log-odds fits best, with {:.4f}.\n",
                      calibration.games, 100 * calibration.mean_gap, calibration.brier_score,
                      calibration.even_brier_score, calibration.best_scale,
                      calibration.best_brier_score);
}

}  // namespace pentad
