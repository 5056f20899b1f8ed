#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/position.h"
#include "engine/search/report.h"

namespace pentad {

/// What a side can do if it moves next, which for the waiting side means after a pass.
struct Menace {
    enum class Kind : std::uint8_t { five, open_four, win_by_fours, forced_win, forbidden_points };

    Kind kind;
    Color color;
    /// The points to choose from, or for a win its line.
    std::vector<Cell> cells;
    /// A whole sentence.
    std::string text;
};

[[nodiscard]] std::string_view name_of(Menace::Kind kind);

/// The position with that side to move.
[[nodiscard]] Position with_turn(Position position, Color color);

/// One side's threats, the most urgent first. `report` is from a search of `with_turn`.
[[nodiscard]] std::vector<Menace> threats_of(const Position& position, Color color,
                                             const Report& report);

/// Where renju forbids black to play, if anywhere.
[[nodiscard]] std::optional<Menace> forbidden_points(const Position& position);

}  // namespace pentad
