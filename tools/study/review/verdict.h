#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/chances.h"

namespace pentad {

enum class Verdict : std::uint8_t {
    /// An opening stone that the players did not choose.
    given,
    good,
    inaccuracy,
    mistake,
    blunder,
    missed_win,
    losing_move,
};

inline constexpr std::array faults{Verdict::inaccuracy, Verdict::mistake, Verdict::blunder,
                                   Verdict::missed_win, Verdict::losing_move};

// The least winning chance that each fault throws away.
inline constexpr double inaccuracy_cost = 0.10;
inline constexpr double mistake_cost = 0.20;
inline constexpr double blunder_cost = 0.30;

/// The winning chance that a move gives up, against the best one.
[[nodiscard]] inline double cost_of(Score best, Score played) {
    return winning_chance(best) - winning_chance(played);
}

[[nodiscard]] constexpr bool is_fault(Verdict verdict) {
    return verdict > Verdict::good;
}

struct VerdictNames {
    std::string_view key;
    std::string_view name;
    std::string_view plural;
    /// What follows the move in a list.
    std::string_view sign;
};

[[nodiscard]] constexpr VerdictNames names_of(Verdict verdict) {
    constexpr std::array<VerdictNames, 7> names{{
        {"given", "Opening stone", "Opening stones", ""},
        {"good", "Good move", "Good moves", ""},
        {"inaccuracy", "Inaccuracy", "Inaccuracies", "?!"},
        {"mistake", "Mistake", "Mistakes", "?"},
        {"blunder", "Blunder", "Blunders", "??"},
        {"missed_win", "Missed win", "Missed wins", "??"},
        {"losing_move", "Losing move", "Losing move", "??"},
    }};
    return names[static_cast<std::size_t>(verdict)];
}

/// Its name in JSON and CSS.
[[nodiscard]] constexpr std::string_view key_of(Verdict verdict) {
    return names_of(verdict).key;
}

}  // namespace pentad
