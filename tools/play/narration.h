#pragma once

#include <string>
#include <string_view>

#include "tools/play/game.h"
#include "tools/play/thinker.h"

namespace pentad::play {

// The sentences about a game that both modes show.

/// The board, the rule, who plays whom, and what wins; or the result, once there is one.
[[nodiscard]] std::string status_text(const Game& game, const Strength& strength);

/// What a person should do now, such as "Your move". It has no full stop.
[[nodiscard]] std::string turn_text(const Game& game);

/// How a finished game ended, such as "Black wins with five at h8-l8."
[[nodiscard]] std::string result_text(const GameState& state);

/// What the engine does with that answer, before it is applied.
[[nodiscard]] std::string answer_text(const Answer& answer, BoardSize size);

[[nodiscard]] std::string hint_text(const Answer& answer, const GameState& state);

[[nodiscard]] std::string help_text(BoardSize size);

}  // namespace pentad::play
