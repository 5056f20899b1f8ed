#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "tools/match/match.h"
#include "tools/match/statistics.h"

namespace pentad {

struct SideTally {
    int wins = 0;
    std::array<int, all_faults.size()> forfeits{};
    int forced_fouls = 0;
    int missed_announced_wins = 0;
    std::int64_t moves = 0;
    std::int64_t late_moves = 0;
    Clock::duration total_time{};
    Clock::duration longest_move{};
    std::optional<std::uint64_t> peak_memory{};
};

/// The running totals of a match, whose games may end in any order.
class Tally {
public:
    void add(const MatchGame& result);

    [[nodiscard]] const SideTally& side(Side side) const { return sides_[index_of(side)]; }
    [[nodiscard]] int draws() const { return draws_; }
    [[nodiscard]] int games() const { return sides_[0].wins + sides_[1].wins + draws_; }
    /// A's results in the pairs that are complete.
    [[nodiscard]] const PairCounts& pairs() const { return pairs_; }
    [[nodiscard]] int pair_count() const;
    /// The pairs that one colour won twice: there the opening decided, not the engines.
    [[nodiscard]] int same_color_pairs() const { return same_color_pairs_; }

private:
    struct HalfPair {
        Outcome outcome;
        int half_points;
    };

    void add_side(const MatchGame& result, Color color);
    void add_to_pair(const MatchGame& result);

    std::array<SideTally, 2> sides_{};
    int draws_ = 0;
    PairCounts pairs_{};
    int same_color_pairs_ = 0;
    std::map<int, HalfPair> open_pairs_;
};

}  // namespace pentad
