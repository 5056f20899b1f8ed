#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/cell.h"
#include "engine/core/color.h"
#include "engine/core/score.h"

namespace pentad {

/// With its first letter in upper case.
[[nodiscard]] std::string capitalized(std::string_view text);

/// "Black" or "White".
[[nodiscard]] std::string title_of(Color color);

/// Such as "h8 i9 j10".
[[nodiscard]] std::string names_of(std::span<const Cell> cells, BoardSize size);

/// Such as "a, b or c", for the conjunction "or".
[[nodiscard]] std::string listed(std::span<const std::string> items, std::string_view conjunction);

/// Breaks lines at spaces. It counts bytes, which are never fewer than columns.
[[nodiscard]] std::vector<std::string> wrapped(std::string_view text, int columns);

/// The winning chance. Only a forced result is 0 or 100.
[[nodiscard]] int percent_of(Score score);

/// How many moves the winner makes in a forced result, the five included.
[[nodiscard]] constexpr int moves_to_five(Score score) {
    return (plies_to_five(score) + 1) / 2;
}

/// Such as "62%", "win in 5" or "loss in 3".
[[nodiscard]] std::string chance_text(Score score);

}  // namespace pentad
