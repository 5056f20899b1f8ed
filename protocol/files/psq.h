#pragma once

#include <string>
#include <string_view>

#include "protocol/files/game_record.h"

namespace pentad {

// Piskvork's .psq has a header, a line for each move, and then names and a code. Gomocup's judge
// writes a dialect with one more line, for the result and the league.

[[nodiscard]] bool starts_as_psq(std::string_view text);

/// Reads either dialect, and files that were joined. `rule` holds unless a league names another.
/// Throws LineError.
void parse_psq(std::string_view text, Rule rule, const GameVisitor& visit);

/// In the judge's dialect if the game has a result and did not come from Piskvork.
[[nodiscard]] std::string format_psq(const GameRecord& game);

}  // namespace pentad
