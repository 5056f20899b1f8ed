#include "tools/study/review/review.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "tools/study/review/fault_reason.h"

namespace pentad {
namespace {

bool turns_to_loss(const Comparison& move) {
    return is_loss(move.played.score) && !is_loss(move.best.score);
}

/// A search may fail to prove a win that is still there. It shows again on the next turn.
bool misses_win(std::span<const Comparison> moves, std::size_t ply) {
    const auto& [played, best] = moves[ply];
    if (!is_win(best.score) || is_win(played.score)) return false;
    const bool wins_next_turn = ply + 2 < moves.size() && is_win(moves[ply + 2].best.score);
    return !wins_next_turn || cost_of(best.score, played.score) >= inaccuracy_cost;
}

Verdict verdict_of(const MoveReview& move) {
    if (move.misses_win) return Verdict::missed_win;
    const double cost = cost_of(move.best.score, move.played.score);
    if (cost >= blunder_cost || (cost >= inaccuracy_cost && turns_to_loss(move))) {
        return Verdict::blunder;
    }
    if (cost >= mistake_cost) return Verdict::mistake;
    // The length of a longer win is only a bound, so two such wins cannot be compared.
    const bool delays_win = move.best.score >= win_in(3) && move.played.score < move.best.score;
    return cost >= inaccuracy_cost || delays_win ? Verdict::inaccuracy : Verdict::good;
}

/// It is the loser's first step into a forced loss after the winner's last missed win.
void mark_losing_move(Review& review) {
    const MoveReview& last = review.moves.back();
    if (!is_forced(last.played.score)) return;
    const Color winner = is_win(last.played.score) ? last.color : opponent(last.color);
    if (review.game.outcome.value_or(win_for(winner)) != win_for(winner)) return;
    MoveReview* losing = nullptr;
    for (MoveReview& move : review.moves) {
        if (move.color == winner) {
            if (move.misses_win) losing = nullptr;
        } else if (losing == nullptr && move.verdict != Verdict::given && turns_to_loss(move)) {
            losing = &move;
        }
    }
    if (losing != nullptr) losing->verdict = Verdict::losing_move;
}

}  // namespace

std::ptrdiff_t Review::count(Color color, Verdict verdict) const {
    return std::ranges::count_if(moves, [&](const MoveReview& move) {
        return move.color == color &&
               (verdict == Verdict::missed_win ? move.misses_win : move.verdict == verdict);
    });
}

const MoveReview* Review::losing_move() const {
    const auto found = std::ranges::find(moves, Verdict::losing_move, &MoveReview::verdict);
    return found == moves.end() ? nullptr : &*found;
}

Position Review::position_before(const MoveReview& move) const {
    Position position = game.position;
    while (position.stones().size() >= move.number) position.undo();
    return position;
}

Milliseconds usual_review_time(const GameRecord& game) {
    return review_time_per_move * std::ssize(game.position.stones());
}

Review judge_game(const GameRecord& game, std::span<const Comparison> moves) {
    Review review{game};
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        MoveReview move{moves[ply], ply + 1, game.position.stones()[ply].color, Verdict::given};
        if (ply >= game.opening_length) {
            move.misses_win = misses_win(moves, ply);
            move.verdict = verdict_of(move);
        }
        review.moves.push_back(std::move(move));
    }
    mark_losing_move(review);
    for (MoveReview& move : review.moves) {
        if (is_fault(move.verdict)) move.reason = fault_reason(review.position_before(move), move);
    }
    return review;
}

Review review_game(const GameRecord& game, Searcher& searcher) {
    if (game.position.stones().empty()) throw std::invalid_argument("there are no moves to review");
    require_one_game(game.position, "--rule");
    Review review = judge_game(game, compare_moves(game.position, game.opening_length, searcher));
    review.was_stopped = searcher.is_stopped();
    review.nodes = searcher.nodes();
    review.time = searcher.elapsed();
    return review;
}

}  // namespace pentad
