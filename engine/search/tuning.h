#pragma once

#include <array>
#include <string_view>

// The search's constants, each with the range in which `pentad tune` may move it. Depths are in
// sixteenths of a ply, logits in 256ths, and a name says so where it has other fractions.
#define PENTAD_TUNABLES(X)                 \
    X(aspiration_window, 31, 4, 84)        \
    X(aspiration_64ths_of_score, 6, 0, 16) \
    X(futility_margin, -36, -110, 70)      \
    X(fall_64ths_base, 80, -32, 160)       \
    X(fall_64ths_per_ply, 61, 0, 112)      \
    X(margin_64ths_of_score, -6, -36, 20)  \
    X(razor_per_ply, 22, 0, 240)           \
    X(rise_64ths_base, 29, -48, 192)       \
    X(rise_64ths_per_ply, 115, 0, 240)     \
    X(razor_depth, 77, 0, 128)             \
    X(move_16ths_base, 37, 16, 128)        \
    X(move_16ths_per_ply, 17, 4, 60)       \
    X(pv_move_16ths, 53, -32, 160)         \
    X(defence_move_16ths, -22, -80, 48)    \
    X(gap_base, 603, 100, 1060)            \
    X(gap_per_ply, 204, 20, 340)           \
    X(winner_bonus, 452, 0, 2400)          \
    X(counter_bonus, 265, -100, 700)       \
    X(own_line_bonus, 202, -200, 400)      \
    X(own_square_bonus, 157, -200, 400)    \
    X(history_base, 23, 0, 128)            \
    X(history_per_ply, 40, 0, 80)          \
    X(history_limit, 540, 32, 1056)        \
    X(history_penalty_64ths, 59, 0, 128)   \
    X(history_shared_64ths, 24, -32, 96)   \
    X(reduction_base, -29, -52, 12)        \
    X(late_move_reduction, 92, 0, 160)     \
    X(reduction_per_logit, 3, 0, 24)       \
    X(pv_relief, 24, -8, 56)               \
    X(table_move_reduction, -11, -40, 24)  \
    X(defence_reduction, 26, -16, 48)      \
    X(delay_reduction, 32, -8, 72)         \
    X(unknown_node_reduction, 11, 0, 40)   \
    X(fall_extension, 6, -16, 16)          \
    X(rise_extension, 6, -16, 16)          \
    X(forced_block_extension, 3, -18, 14)  \
    X(three_defence_extension, 11, -2, 22) \
    X(vcf_defence_extension, 3, -14, 14)   \
    X(singular_extension, 9, 0, 32)        \
    X(singular_depth, 136, 48, 208)        \
    X(singular_margin_16ths_per_ply, 142, 16, 336)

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
