#include "tools/match/tally.h"

#include <algorithm>
#include <numeric>

namespace pentad {
namespace {

int half_points_of_a(const MatchGame& result) {
    if (result.game.outcome == Outcome::draw) return 1;
    const Color winner = result.game.outcome == Outcome::black_wins ? Color::black : Color::white;
    return result.side_playing(winner) == Side::a ? 2 : 0;
}

}  // namespace

void Tally::add(const MatchGame& result) {
    if (result.game.outcome == Outcome::draw) ++draws_;
    for (const Color color : both_colors) add_side(result, color);
    add_to_pair(result);
}

int Tally::pair_count() const {
    return std::accumulate(pairs_.begin(), pairs_.end(), 0);
}

void Tally::add_side(const MatchGame& result, Color color) {
    const RefereedGame& game = result.game;
    const std::size_t index = index_of(result.side_playing(color));
    SideTally& tally = sides_[index];
    if (game.outcome == win_for(color)) ++tally.wins;
    if (game.forfeit && game.forfeit->loser == color) {
        ++tally.forfeits[static_cast<std::size_t>(game.forfeit->fault)];
    }
    if (game.forced_foul && game.outcome != win_for(color)) ++tally.forced_fouls;
    if (game.missed_announced_win(color)) ++tally.missed_announced_wins;
    tally.peak_memory = std::max(tally.peak_memory, result.peak_memory[index]);
    for (const MoveReply& reply : game.replies) {
        if (game.position.at(reply.move) != color) continue;
        ++tally.moves;
        if (reply.late) ++tally.late_moves;
        tally.total_time += reply.time;
        tally.longest_move = std::max(tally.longest_move, reply.time);
    }
}

void Tally::add_to_pair(const MatchGame& result) {
    const HalfPair half{.outcome = result.game.outcome, .half_points = half_points_of_a(result)};
    const auto [entry, is_first] = open_pairs_.try_emplace(result.pair(), half);
    if (is_first) return;
    const HalfPair first = entry->second;
    open_pairs_.erase(entry);
    ++pairs_[first.half_points + half.half_points];
    if (first.outcome == half.outcome && half.outcome != Outcome::draw) ++same_color_pairs_;
}

}  // namespace pentad
