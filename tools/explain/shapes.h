#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/position.h"

namespace pentad {

/// A threat as players name it, found by the plain rules. Its ends are its outermost stones.
struct Shape {
    enum class Kind : std::uint8_t { open_three, four, open_four, five };

    Kind kind;
    Cell first;
    Cell last;

    bool operator==(const Shape&) const = default;
};

/// The shapes that a stone is part of, or would be if it were played. The strongest is first.
[[nodiscard]] std::vector<Shape> shapes_with(const Position& position, Stone stone);

/// Every shape that one side has on the board. The strongest is first.
[[nodiscard]] std::vector<Shape> shapes_of(const Position& position, Color color);

/// Such as "open three at h8-j8".
[[nodiscard]] std::string shape_text(const Shape& shape, BoardSize size);

[[nodiscard]] std::string_view description_of(Foul foul);

}  // namespace pentad
