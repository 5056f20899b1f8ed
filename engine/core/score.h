#pragma once

namespace pentad {

/// The worth of a position to the side to move. Short of a forced result, it is the log-odds of
/// the expected game result, at `score_per_logit` points a unit.
using Score = int;

inline constexpr Score score_per_logit = 200;
inline constexpr Score draw_score = 0;
/// Evaluations stay within this bound; every score beyond it is a forced result.
inline constexpr Score max_evaluation = 6000;
inline constexpr Score five_score = 30000;
inline constexpr Score infinite_score = five_score + 1;

/// The winner's fifth stone is the last of that many plies.
[[nodiscard]] constexpr Score win_in(int plies) {
    return five_score - plies;
}
[[nodiscard]] constexpr Score loss_in(int plies) {
    return -win_in(plies);
}
[[nodiscard]] constexpr bool is_win(Score score) {
    return score > max_evaluation;
}
[[nodiscard]] constexpr bool is_loss(Score score) {
    return score < -max_evaluation;
}
[[nodiscard]] constexpr bool is_forced(Score score) {
    return is_win(score) || is_loss(score);
}
/// Makes a forced score count that many more plies.
[[nodiscard]] constexpr Score delayed(Score score, int plies) {
    if (is_win(score)) return score - plies;
    return is_loss(score) ? score + plies : score;
}
/// The length of a forced win or loss.
[[nodiscard]] constexpr int plies_to_five(Score score) {
    return five_score - (score < 0 ? -score : score);
}

}  // namespace pentad
