#pragma once

#include <optional>
#include <string>

#include "tools/match/tally.h"

namespace pentad {

/// The standing in a few characters, for a progress bar.
[[nodiscard]] std::string standing_text(const Tally& tally, const std::optional<Sprt>& sprt);

/// The lines about wins, Elo and pairs. There must be a game.
[[nodiscard]] std::string score_text(const Tally& tally);

/// The final report: the score and what it means, then each side's conduct.
[[nodiscard]] std::string summary_text(const Tally& tally, const std::optional<Sprt>& sprt);

}  // namespace pentad
