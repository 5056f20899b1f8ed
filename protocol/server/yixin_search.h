#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "engine/best_moves.h"
#include "protocol/server/command.h"

// The searches that Yixin-Board's commands ask for.
namespace pentad::server {

/// The legal moves that are not blocked. It has no value if no legal move is blocked, because only
/// an unrestricted search has all the solvers.
[[nodiscard]] std::optional<CellSet> unblocked_moves(const Position& position,
                                                     const CellSet& blocked);

/// Reports the best few moves, and returns the best.
[[nodiscard]] std::vector<Cell> run_analysis(command::RankMoves rank, Engine& engine,
                                             const Position& position, const Limits& limits,
                                             const LinesReporter& reporter,
                                             const std::stop_token& stop);

/// Reports and returns the move, or the move and reply, whose score is nearest to the target.
[[nodiscard]] std::vector<Cell> run_analysis(command::Balance balance, Engine& engine,
                                             const Position& position, const Limits& limits,
                                             const LinesReporter& reporter,
                                             const std::stop_token& stop);

}  // namespace pentad::server
