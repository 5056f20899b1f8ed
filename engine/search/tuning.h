#pragma once

// The search's constants. Depths are in sixteenths of a ply and logits in 256ths.
#ifndef TUNABLE
#define TUNABLE(name, value, step) inline constexpr int name = value
#endif

namespace pentad::tuning {

TUNABLE(aspiration_window, 28, 10);
TUNABLE(futility_base, 70, 15);
TUNABLE(futility_per_ply, 70, 10);
TUNABLE(razor_base, 55, 30);
TUNABLE(razor_per_ply, 145, 25);
TUNABLE(razor_depth, 36, 10);
TUNABLE(forced_block_extension, 2, 2);
TUNABLE(unknown_node_reduction, 15, 4);
TUNABLE(move_count_base, 34, 10);
TUNABLE(move_count_per_ply, 34, 5);
TUNABLE(gap_base, 480, 80);
TUNABLE(gap_per_ply, 145, 25);
TUNABLE(late_move_reduction, 60, 12);
TUNABLE(gap_reduction, 14, 2);
TUNABLE(pv_relief, 16, 5);
TUNABLE(cut_node_reduction, 9, 5);
TUNABLE(singular_depth, 120, 12);
TUNABLE(singular_margin, 88, 16);
TUNABLE(singular_extension, 16, 4);
TUNABLE(defence_extension, 5, 2);
TUNABLE(winner_bonus, 1000, 100);
TUNABLE(margin_share, 4, 3);
TUNABLE(alpha_reduction, 8, 5);
TUNABLE(decisive_score, 1400, 0);
TUNABLE(vct_share, 5, 2);
TUNABLE(vct_gap, 1024, 100);

}  // namespace pentad::tuning
