#pragma once

#include <string>
#include <string_view>

#include "engine/proof/checker.h"
#include "engine/proof/solve.h"

namespace pentad {

// What `solve` and `verify` say.

/// "win", "loss" or "unknown", for the side to move.
[[nodiscard]] std::string_view verdict_of(const Solution& solution);

/// The search's opinion, such as "the search gives black 64%".
[[nodiscard]] std::string opinion_text(const Report& report, Color mover);

/// Why there is no proof, as words that can follow "because". Empty if there is one.
[[nodiscard]] std::string reason_for_unknown(const Solution& solution);

/// Whole lines: the verdict, the main line and the effort.
[[nodiscard]] std::string solution_text(const Solution& solution, const Position& position);

/// Such as "black wins after h8i9, with black to move (freestyle, 15x15)".
[[nodiscard]] std::string claim_text(const Proof& proof);

/// The defender's last move in the line, if it has made one.
[[nodiscard]] std::optional<Cell> escaping_reply(const Escape& escape, const Proof& proof);

/// Such as "in the line f7 g8, white's g8 escapes: the proof has no answer".
[[nodiscard]] std::string escape_text(const Escape& escape, const Proof& proof);

}  // namespace pentad
