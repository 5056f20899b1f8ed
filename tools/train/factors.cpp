#include "tools/train/factors.h"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/eval/patterns.h"

namespace pentad {
namespace {

using Arms = std::array<Arm, 2>;
/// Rows with the same description share a factor. The first number says which kind it is.
using Description = std::vector<int>;

/// What one side could use: each arm up to the first cell that blocks it.
Arms usable_by(Arms arms, Seen side) {
    for (Arm& arm : arms) {
        const auto blocks = [&](Seen seen) { return seen != side && seen != Seen::empty; };
        std::fill(std::ranges::find_if(arm, blocks), arm.end(), Seen::wall);
    }
    return arms;
}

Arms nearest_cells(Arms arms, int count) {
    for (Arm& arm : arms) std::fill(arm.begin() + count, arm.end(), Seen::wall);
    return arms;
}

Description describe(int kind, Arms arms) {
    std::ranges::sort(arms);
    Description description{kind};
    for (const Arm& arm : arms) {
        for (const Seen seen : arm) description.push_back(static_cast<int>(seen));
    }
    return description;
}

/// The most stones that a side has in a live window, and whether it has that many in several.
int threat_class(const Arms& arms, Seen side) {
    std::array<int, winning_length> windows_with{};
    for (int left = 0; left <= arm_length; ++left) {
        std::vector<Seen> window(arms[0].begin(), arms[0].begin() + left);
        window.insert(window.end(), arms[1].begin(), arms[1].end() - left);
        const auto stones = std::ranges::count(window, side);
        if (stones + std::ranges::count(window, Seen::empty) == arm_length) ++windows_with[stones];
    }
    for (int stones = arm_length; stones >= 0; --stones) {
        if (windows_with[stones] > 0) return 2 * stones + std::min(windows_with[stones], 2);
    }
    return 0;
}

}  // namespace

Factors::Factors() : count_(row_count), shared_(row_count) {
    const Patterns& patterns = Patterns::get();
    std::map<Description, int> factors;
    for (int row = 0; row < row_count; ++row) {
        if (!patterns.has_stone(row)) continue;
        const Arms& arms = patterns.arms(row);
        const int diagonal = row / pattern_count;
        for (const Description& description :
             {describe(0, usable_by(arms, Seen::own)), describe(1, usable_by(arms, Seen::opposing)),
              describe(2 + diagonal, nearest_cells(arms, 2)),
              Description{4 + diagonal, threat_class(arms, Seen::own),
                          threat_class(arms, Seen::opposing)}}) {
            const auto [factor, is_new] = factors.try_emplace(description, count_);
            if (is_new) ++count_;
            shared_[row].push_back(factor->second);
        }
    }
}

}  // namespace pentad
