#pragma once

#include <string>

#include "engine/core/position.h"
#include "engine/search/report.h"

namespace pentad {

/// Whether a winning report's line reaches the five with nothing but fours.
[[nodiscard]] bool is_win_by_fours(Position position, const Report& report);

/// Why a report's move is good in that position, as words that follow the move's name: "blocks the
/// open three at h8-j8", or "wins by fours in 5", which counts the winner's moves up to the five.
[[nodiscard]] std::string reason_for(const Position& position, const Report& report);

}  // namespace pentad
