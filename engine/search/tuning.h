#pragma once

#include "engine/core/score.h"

/// The search's constants. Depths are in sixteenths of a ply, and logits in 256ths.
namespace pentad::tuning {

inline constexpr Score aspiration_window = 28;
inline constexpr Score decisive_score = 1400;

inline constexpr Score futility_base = 70;
inline constexpr Score futility_per_ply = 70;
inline constexpr Score razor_base = 55;
inline constexpr Score razor_per_ply = 145;
inline constexpr int razor_depth = 36;
inline constexpr int margin_64ths_of_score = 4;

inline constexpr int move_16ths_base = 34;
inline constexpr int move_16ths_per_ply = 34;
inline constexpr int gap_base = 480;
inline constexpr int gap_per_ply = 145;
inline constexpr int winner_bonus = 1000;

inline constexpr int late_move_reduction = 60;
inline constexpr int reduction_per_logit = 14;
inline constexpr int pv_relief = 16;
inline constexpr int cut_node_reduction = 9;
inline constexpr int unknown_node_reduction = 15;
inline constexpr int alpha_reduction = 8;

inline constexpr int forced_block_extension = 2;
inline constexpr int defence_extension = 5;
inline constexpr int singular_extension = 16;
inline constexpr int singular_depth = 120;
inline constexpr int singular_margin_16ths_per_ply = 88;

inline constexpr int vct_256ths_of_nodes = 5;
inline constexpr int vct_gap_step = 200;
inline constexpr Score vct_sure_score = 1400;
inline constexpr Score vct_doubt_per_ply = 10;
inline constexpr Score vct_doubling_score = 300;

}  // namespace pentad::tuning
