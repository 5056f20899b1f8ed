#pragma once

// The search's constants. Depths are in sixteenths of a ply and logits in 256ths.
#ifndef TUNABLE
#define TUNABLE(name, value, step) inline constexpr int name = value
#endif

namespace pentad::tuning {

TUNABLE(aspiration_window, 40, 10);
TUNABLE(futility_base, 20, 15);
TUNABLE(futility_per_ply, 60, 10);
TUNABLE(razor_base, 100, 30);
TUNABLE(razor_per_ply, 150, 25);
TUNABLE(razor_depth, 48, 10);
TUNABLE(forced_block_extension, 3, 2);
TUNABLE(unknown_node_reduction, 8, 4);
TUNABLE(move_count_base, 48, 10);
TUNABLE(move_count_per_ply, 24, 5);
TUNABLE(gap_base, 512, 80);
TUNABLE(gap_per_ply, 128, 25);
TUNABLE(late_move_reduction, 60, 12);
TUNABLE(gap_reduction, 12, 2);
TUNABLE(pv_relief, 16, 5);
TUNABLE(cut_node_reduction, 12, 5);
TUNABLE(singular_depth, 96, 12);
TUNABLE(singular_margin, 64, 16);
TUNABLE(singular_extension, 16, 4);
TUNABLE(defence_extension, 3, 2);
TUNABLE(zone_extension, 1, 2);
TUNABLE(winner_bonus, 256, 100);
TUNABLE(any_killer, 0, 0);
TUNABLE(use_known, 1, 0);
TUNABLE(lost_reduction, 16, 3);
TUNABLE(lost_cap, 64, 0);
TUNABLE(margin_share, 4, 3);
TUNABLE(alpha_reduction, 8, 5);
TUNABLE(vct_wide, 0, 0);
TUNABLE(vct_share, 8, 2);
TUNABLE(vct_gap, 1024, 100);

}  // namespace pentad::tuning
