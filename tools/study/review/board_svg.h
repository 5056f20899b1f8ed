#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tools/study/review/review.h"

namespace pentad {

// Boards for the page, whose style sheet gives them their looks.

/// The gradients of the stones, which a page needs once.
[[nodiscard]] std::string_view stone_paints_svg();

/// The whole game, with every stone numbered and the faults ringed.
[[nodiscard]] std::string game_svg(const Review& review);

/// The part of the position around its stones and `shown`, with `line` as numbered stones. The
/// first has the ring of that verdict. Diagrams with the same `shown` cover the same part.
[[nodiscard]] std::string diagram_svg(const Position& position, std::span<const Cell> line,
                                      std::span<const Cell> shown, Verdict verdict);

}  // namespace pentad
