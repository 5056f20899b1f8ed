#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "engine/core/position.h"
#include "engine/search/report.h"
#include "protocol/server/output.h"

// The lines that Yixin-Board acts on. A "message" still lacks the word MESSAGE.
namespace pentad::server {

/// The reply to `yxshowinfo`.
[[nodiscard]] std::vector<std::string> greeting_messages();

/// The cells that are forbidden to the side to move, such as "FORBID 09121011.".
[[nodiscard]] std::string fouls_text(const Position& position);

/// Announces a turn of Swap2 that was taken on a board with that many stones.
[[nodiscard]] std::vector<std::string> swap2_messages(std::size_t stone_count,
                                                      std::span<const Cell> moves);

/// Marks the best move and the losing ones on the board. `lines` come best first.
[[nodiscard]] std::vector<std::string> mark_messages(std::span<const Report> lines, BoardSize size,
                                                     Axes axes);

/// The INFO lines that label each line's first move with its winning chance.
[[nodiscard]] std::vector<std::string> label_lines(std::span<const Report> lines);

}  // namespace pentad::server
