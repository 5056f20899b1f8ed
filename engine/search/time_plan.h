#pragma once

#include <optional>

#include "engine/search/limits.h"

namespace pentad {

/// How long one move may take, counted from the request.
struct TimePlan {
    /// No new depth starts after this, or after a multiple of it when the search is unsure.
    Clock::duration target;
    /// The search stops here, wherever it is.
    Clock::duration maximum;
};

/// Empty if the limits have no clock.
[[nodiscard]] std::optional<TimePlan> plan_time(const Limits& limits, int empty_cells);

}  // namespace pentad
