#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/core/cell.h"
#include "engine/core/score.h"
#include "engine/search/limits.h"

namespace pentad {

inline constexpr int max_search_depth = 100;

/// What a search knows so far.
struct Report {
    int depth = 0;
    Score score = draw_score;
    std::uint64_t nodes = 0;
    Clock::duration time{};
    /// The line that it expects, never empty.
    std::vector<Cell> pv;

    [[nodiscard]] Cell move() const { return pv.front(); }
};

/// A line as it looks from before `move`.
[[nodiscard]] inline Report preceded_by(Cell move, Report line) {
    line.pv.insert(line.pv.begin(), move);
    line.score = delayed(-line.score, 1);
    return line;
}

using Reporter = std::function<void(const Report&)>;

}  // namespace pentad
