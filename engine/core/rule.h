#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/core/color.h"

namespace pentad {

/// Files store these values, so new rules go at the end.
enum class Rule : std::uint8_t {
    /// Five or more in a row win.
    freestyle,
    /// Exactly five win.
    standard,
    /// Black needs exactly five and has forbidden moves. White wins with five or more.
    renju,
    /// Exactly five win, unless opposing stones touch both ends.
    caro,
    /// As caro, but six or more always win.
    caro6,
};

inline constexpr std::array all_rules{Rule::freestyle, Rule::standard, Rule::renju, Rule::caro,
                                      Rule::caro6};
inline constexpr int winning_length = 5;

[[nodiscard]] constexpr std::string_view name_of(Rule rule) {
    constexpr std::array<std::string_view, all_rules.size()> names{"freestyle", "standard", "renju",
                                                                   "caro", "caro6"};
    return names[static_cast<std::size_t>(rule)];
}

[[nodiscard]] constexpr bool needs_exactly_five(Rule rule, Color color) {
    return rule == Rule::standard || rule == Rule::caro ||
           (rule == Rule::renju && color == Color::black);
}

[[nodiscard]] constexpr bool has_fouls(Rule rule, Color color) {
    return rule == Rule::renju && color == Color::black;
}

/// Whether a five between two opposing stones is void. The edge encloses nothing.
[[nodiscard]] constexpr bool has_enclosure(Rule rule) {
    return rule == Rule::caro || rule == Rule::caro6;
}

/// Calls `action.template operator()<rule>()`, which makes the rule a template argument.
template <typename Action>
decltype(auto) with_rule(Rule rule, Action action) {
    switch (rule) {
        case Rule::standard:
            return action.template operator()<Rule::standard>();
        case Rule::renju:
            return action.template operator()<Rule::renju>();
        case Rule::caro:
            return action.template operator()<Rule::caro>();
        case Rule::caro6:
            return action.template operator()<Rule::caro6>();
        default:
            return action.template operator()<Rule::freestyle>();
    }
}

}  // namespace pentad
