#pragma once

#include <array>
#include <string_view>

// The search's constants, each with the range in which `pentad tune` may move it. Depths are in
// sixteenths of a ply, logits in 256ths, and a name says so where it has other fractions.
#define PENTAD_TUNABLES(X)                 \
    X(aspiration_window, 44, 4, 84)        \
    X(aspiration_64ths_of_score, 7, 0, 16) \
    X(futility_base, -30, -110, 70)        \
    X(futility_per_ply, 8, -24, 72)        \
    X(fall_64ths_base, 47, -32, 160)       \
    X(fall_64ths_per_ply, 58, 0, 112)      \
    X(margin_64ths_of_score, -14, -36, 20) \
    X(razor_base, -1, -120, 120)           \
    X(razor_per_ply, 48, 0, 240)           \
    X(rise_64ths_base, 34, -48, 192)       \
    X(rise_64ths_per_ply, 100, 0, 240)     \
    X(razor_depth, 65, 0, 128)             \
    X(move_16ths_base, 46, 16, 128)        \
    X(move_16ths_per_ply, 18, 4, 60)       \
    X(pv_move_16ths, 34, -32, 160)         \
    X(gap_base, 480, 100, 1060)            \
    X(gap_per_ply, 209, 20, 340)           \
    X(winner_bonus, 518, 0, 2400)          \
    X(counter_bonus, 165, -100, 700)       \
    X(own_line_bonus, 114, -200, 400)      \
    X(own_square_bonus, 134, -200, 400)    \
    X(history_base, 28, 0, 128)            \
    X(history_per_ply, 40, 0, 80)          \
    X(history_limit, 501, 32, 1056)        \
    X(history_penalty_64ths, 58, 0, 128)   \
    X(history_shared_64ths, 41, -32, 96)   \
    X(reduction_base, -20, -52, 12)        \
    X(late_move_reduction, 87, 0, 160)     \
    X(reduction_per_logit, 4, 0, 24)       \
    X(pv_relief, 22, -8, 56)               \
    X(table_move_reduction, -13, -40, 24)  \
    X(defence_reduction, 19, -16, 48)      \
    X(delay_reduction, 30, -8, 72)         \
    X(unknown_node_reduction, 10, 0, 40)   \
    X(alpha_reduction, 4, 0, 32)           \
    X(fall_extension, 7, -16, 16)          \
    X(rise_extension, 5, -16, 16)          \
    X(forced_block_extension, 2, -18, 14)  \
    X(three_defence_extension, 12, -2, 22) \
    X(vcf_defence_extension, 5, -14, 14)   \
    X(singular_extension, 13, 0, 32)       \
    X(singular_depth, 144, 48, 208)        \
    X(singular_margin_16ths_per_ply, 138, 16, 336)

namespace pentad {

struct Tuning {
#define PENTAD_MEMBER(name, value, low, high) int name = value;
    PENTAD_TUNABLES(PENTAD_MEMBER)
#undef PENTAD_MEMBER
};

struct Tunable {
    std::string_view name;
    int Tuning::*member;
    int low;
    int high;
};

#define PENTAD_TUNABLE(name, value, low, high) Tunable{#name, &Tuning::name, low, high},
inline constexpr std::array tunables{PENTAD_TUNABLES(PENTAD_TUNABLE)};
#undef PENTAD_TUNABLE

}  // namespace pentad
