#pragma once

#include <array>
#include <string_view>

// The search's constants, each with the range in which `pentad tune` may move it. Depths are in
// sixteenths of a ply, logits in 256ths, and a name says so where it has other fractions.
#define PENTAD_TUNABLES(X)                        \
    X(aspiration_window, 28, 4, 84)               \
    X(aspiration_64ths_of_score, 4, 0, 16)        \
    X(futility_base, 35, -40, 140)                \
    X(futility_per_ply, 35, 0, 112)               \
    X(fall_64ths_base, 38, -32, 160)              \
    X(fall_64ths_per_ply, 38, 0, 112)             \
    X(margin_64ths_of_score, 4, -16, 40)          \
    X(futility_retreat_64ths, 8, 0, 64)           \
    X(razor_base, 28, -60, 180)                   \
    X(razor_per_ply, 70, 0, 240)                  \
    X(rise_64ths_base, 30, -48, 192)              \
    X(rise_64ths_per_ply, 76, 0, 240)             \
    X(razor_depth, 36, 0, 128)                    \
    X(move_16ths_base, 34, 16, 128)               \
    X(move_16ths_per_ply, 34, 4, 84)              \
    X(pv_move_16ths, 8, -32, 160)                 \
    X(gap_base, 480, 100, 1060)                   \
    X(gap_per_ply, 145, 20, 340)                  \
    X(winner_bonus, 1000, 0, 2400)                \
    X(killer_bonus, 100, -100, 700)               \
    X(counter_bonus, 100, -100, 700)              \
    X(refutation_bonus, 0, -200, 600)             \
    X(own_line_bonus, 0, -200, 400)               \
    X(own_square_bonus, 0, -200, 400)             \
    X(last_line_bonus, 0, -200, 400)              \
    X(last_square_bonus, 0, -200, 400)            \
    X(history_base, 16, 0, 128)                   \
    X(history_per_ply, 16, 0, 80)                 \
    X(history_limit, 300, 32, 1056)               \
    X(history_penalty_64ths, 32, 0, 128)          \
    X(history_shared_64ths, 16, -32, 96)          \
    X(reduction_base, 0, -32, 32)                 \
    X(late_move_reduction, 60, 0, 160)            \
    X(reduction_per_logit, 14, 0, 32)             \
    X(pv_relief, 16, -8, 56)                      \
    X(cut_node_reduction, 9, -16, 48)             \
    X(table_move_reduction, 0, -24, 40)           \
    X(defence_reduction, 0, -32, 32)              \
    X(delay_reduction, 0, -32, 48)                \
    X(kept_reduction_64ths, 8, 0, 64)             \
    X(unknown_node_reduction, 15, -8, 40)         \
    X(alpha_reduction, 8, -8, 40)                 \
    X(surplus_reduction, 4, -16, 64)              \
    X(deficit_reduction, 4, -16, 64)              \
    X(fall_extension, 0, -16, 16)                 \
    X(rise_extension, 0, -16, 16)                 \
    X(forced_block_extension, 2, -18, 14)         \
    X(three_defence_extension, 5, -10, 14)        \
    X(vcf_defence_extension, 0, -14, 14)          \
    X(singular_extension, 16, 0, 32)              \
    X(singular_depth, 120, 48, 208)               \
    X(singular_margin_16ths_per_ply, 88, 16, 336) \
    X(plural_reduction, 0, -8, 48)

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
