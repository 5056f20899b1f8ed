#pragma once

#include <functional>
#include <span>
#include <stop_token>
#include <vector>

#include "engine/engine.h"

namespace pentad {

/// Gets the lines so far, best first.
using LinesReporter = std::function<void(std::span<const Report>)>;

/// A report for each of the `count` best moves, best first, or for as many as are legal and within
/// `limits.moves`. The limits hold for the whole, and each report has the whole's nodes and time.
/// `reporter` is called whenever all lines have reached a new depth, and last with the result.
/// Throws std::invalid_argument if there is no move to consider.
[[nodiscard]] std::vector<Report> best_moves(Engine& engine, const Position& position, int count,
                                             const Limits& limits,
                                             const LinesReporter& reporter = {},
                                             const std::stop_token& stop = {});

}  // namespace pentad
