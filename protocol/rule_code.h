#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/core/rule.h"

namespace pentad {

/// Gomocup's number for a rule, as in `INFO rule` and in SGF's RU.
[[nodiscard]] constexpr int code_of(Rule rule) {
    constexpr std::array<int, all_rules.size()> codes{0, 1, 4, 9, 8};
    return codes[static_cast<std::size_t>(rule)];
}

/// Empty for an unknown number. The bit that announces a continuous game is ignored: such a game
/// differs only in its dead stones, which the position holds.
[[nodiscard]] constexpr std::optional<Rule> rule_with_code(std::int64_t code) {
    constexpr std::int64_t continuous_bit = 2;
    for (const Rule rule : all_rules) {
        if (code_of(rule) == (code & ~continuous_bit)) {
            return rule;
        }
    }
    return std::nullopt;
}

static_assert(code_of(Rule::caro) == 9 && code_of(Rule::caro6) == 8);

}  // namespace pentad
