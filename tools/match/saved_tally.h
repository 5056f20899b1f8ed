#pragma once

#include <span>
#include <string>

#include "tools/match/tally.h"

namespace pentad {

/// The results, and not the conduct, of the games that matches have saved in those files.
[[nodiscard]] Tally tally_of_saved_games(std::span<const std::string> files);

}  // namespace pentad
