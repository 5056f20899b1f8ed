#include "protocol/files/game_record.h"

#include <stdexcept>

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

void require_one_game(const Position& game, std::string_view remedy) {
    Position position(game.size(), game.rule());
    for (const Stone stone : game.stones()) {
        if (position.outcome()) {
            throw std::invalid_argument(fmt::format(
                "under the {} rule the game ends at move {}, but it has {}; name its rule with {}",
                name_of(game.rule()), position.stones().size(), game.stones().size(), remedy));
        }
        position.play(stone.cell);
    }
}

std::string date_text(std::chrono::system_clock::time_point date) {
    return fmt::format("{:%Y.%m.%d %H:%M:%S}",
                       fmt::gmtime(std::chrono::system_clock::to_time_t(date)));
}

}  // namespace pentad
