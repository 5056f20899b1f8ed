#include "engine/eval/patterns.h"

#include <algorithm>
#include <vector>

namespace pentad {
namespace {

constexpr unsigned arm_mask = (1U << arm_length) - 1;

/// Reads an arm from its open cells, nearest in the lowest bit.
Arm read_arm(unsigned own, unsigned opposing) {
    Arm arm{Seen::wall, Seen::wall, Seen::wall, Seen::wall};
    for (int i = 0; i < arm_length && ((own | opposing) >> i & 1U) != 0; ++i) {
        if (((own & opposing) >> i & 1U) != 0) {
            arm[i] = Seen::empty;
        } else {
            arm[i] = (own >> i & 1U) != 0 ? Seen::own : Seen::opposing;
        }
    }
    return arm;
}

unsigned reversed(unsigned bits) {
    return (bits & 1U) << 3U | (bits & 2U) << 1U | (bits & 4U) >> 1U | (bits & 8U) >> 3U;
}

Row pattern_of(int arm, int other_arm) {
    const auto [low, high] = std::minmax(arm, other_arm);
    return static_cast<Row>(high * (high + 1) / 2 + low);
}

}  // namespace

const Patterns& Patterns::get() {
    static const Patterns patterns;
    return patterns;
}

Patterns::Patterns() {
    std::vector<Arm> arms;
    std::array<std::array<int, arm_mask + 1>, arm_mask + 1> arm_ids{};
    for (unsigned own = 0; own <= arm_mask; ++own) {
        for (unsigned opposing = 0; opposing <= arm_mask; ++opposing) {
            const Arm arm = read_arm(own, opposing);
            const auto id = static_cast<int>(std::ranges::find(arms, arm) - arms.begin());
            if (id == std::ssize(arms)) arms.push_back(arm);
            arm_ids[own][opposing] = id;
        }
    }
    for (int high = 0; high < arm_count; ++high) {
        for (int low = 0; low <= high; ++low)
            arms_[pattern_of(low, high)] = {arms[low], arms[high]};
    }

    for (unsigned key = 0; key < by_key_.size(); ++key) {
        const unsigned black = key & 0xffU;
        const unsigned white = key >> 8U;
        by_key_[key] = pattern_of(arm_ids[reversed(black & arm_mask)][reversed(white & arm_mask)],
                                  arm_ids[black >> arm_length][white >> arm_length]);
    }
}

bool Patterns::has_stone(int row) const {
    return std::ranges::any_of(arms(row), [](const Arm& arm) {
        return std::ranges::any_of(
            arm, [](Seen seen) { return seen == Seen::own || seen == Seen::opposing; });
    });
}

}  // namespace pentad
