#pragma once

#include <optional>
#include <string_view>

#include "engine/core/position.h"

namespace pentad {

/// Whether a line may precede any reply: a blank one, MESSAGE, DEBUG or INFO.
[[nodiscard]] bool is_remark(std::string_view line);

/// The plies to the win that a remark announces with "score +M9" or "eval +M9".
[[nodiscard]] std::optional<int> announced_win(std::string_view remark);

/// Reads "x,y". Throws EngineFault unless that is a free cell.
[[nodiscard]] Cell parse_move_reply(std::string_view line, const Position& position);

}  // namespace pentad
