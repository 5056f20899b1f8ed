#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "tools/study/review/review.h"

namespace pentad {

// The words that every form of a review shares. They are valid UTF-8.

/// Empty if the game does not say.
[[nodiscard]] std::string player_name(const GameRecord& game, Color color);

/// What begins Pentad's part of a comment.
inline constexpr std::string_view annotation_mark = "Pentad: ";

/// A comment's bytes without what an earlier review added.
[[nodiscard]] std::string_view without_annotation(std::string_view comment);

/// The game's own comment on the move of that number, if any.
[[nodiscard]] std::string comment_on(const GameRecord& game, std::size_t number);

/// Such as "Black wins", "Draw" or "Unfinished".
[[nodiscard]] std::string result_of(const GameRecord& game);

/// Such as "Renju, 15x15, 60 moves".
[[nodiscard]] std::string setting_text(const GameRecord& game);

/// Such as "23. h8".
[[nodiscard]] std::string move_label(const Review& review, const MoveReview& move);

/// The mover's chances with the best move and with the one played, as in "62% -> loss in 5".
[[nodiscard]] std::string swing_text(const MoveReview& move, std::string_view arrow = "->");

/// All of a forced line, and the start of another, whose later moves are guesses.
[[nodiscard]] std::span<const Cell> shown_part(const Report& line);

/// How things stand after a move, as in "Black 62%, white 38%" or "White can win in 4".
[[nodiscard]] std::string outlook_text(const Review& review, const MoveReview& move);

/// One sentence on where the game was decided.
[[nodiscard]] std::string turning_point_text(const Review& review);

/// What the terminal shows: each fault with its reason and better line, and the counts.
[[nodiscard]] std::string summary_text(const Review& review);

}  // namespace pentad
