#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "protocol/files/game_record.h"
#include "tools/study/review/comparison.h"
#include "tools/study/review/verdict.h"

namespace pentad {

struct MoveReview : Comparison {
    /// From 1.
    std::size_t number = 0;
    Color color = Color::black;
    Verdict verdict = Verdict::good;
    /// The losing move may miss a win as well.
    bool misses_win = false;
    /// For a fault, whole sentences on what it allows and what is better.
    std::string reason{};

    /// After the move.
    [[nodiscard]] Score blacks_score() const {
        return color == Color::black ? played.score : -played.score;
    }
};

struct Review {
    GameRecord game;
    std::vector<MoveReview> moves{};
    bool was_stopped = false;
    std::uint64_t nodes = 0;
    Milliseconds time{};

    [[nodiscard]] std::ptrdiff_t count(Color color, Verdict verdict) const;
    /// Null if there is none.
    [[nodiscard]] const MoveReview* losing_move() const;
    [[nodiscard]] Position position_before(const MoveReview& move) const;
};

/// What a review takes unless told otherwise, for each move of the game.
inline constexpr Milliseconds review_time_per_move{250};

[[nodiscard]] Milliseconds usual_review_time(const GameRecord& game);

/// Gives each move its verdict and reason. `moves` has one comparison for each.
[[nodiscard]] Review judge_game(const GameRecord& game, std::span<const Comparison> moves);

/// Throws std::invalid_argument, before it searches, if the game has no moves or goes on after its
/// end.
[[nodiscard]] Review review_game(const GameRecord& game, Searcher& searcher);

}  // namespace pentad
