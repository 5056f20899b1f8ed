#include "protocol/files/game_record.h"

#include <fmt/chrono.h>

#include "protocol/text.h"

namespace pentad {

std::optional<Rule> rule_named_in(std::string_view text) {
    const std::string name = lower_case(trim(text));
    if (name == "rif") return Rule::renju;
    if (name.starts_with("fastgame")) return Rule::freestyle;
    std::optional<Rule> named;
    for (const Rule rule : all_rules) {
        if (name.starts_with(name_of(rule))) named = rule;  // The last match: caro6, not caro.
    }
    return named;
}

std::string date_text(std::chrono::system_clock::time_point date) {
    return fmt::format("{:%Y.%m.%d %H:%M:%S}",
                       fmt::gmtime(std::chrono::system_clock::to_time_t(date)));
}

}  // namespace pentad
