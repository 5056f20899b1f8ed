#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/eval/patterns.h"

namespace pentad {

// Which cells and lines of the network a stone reaches.

/// How far a step to (dx, dy) moves across the lines of each direction.
[[nodiscard]] constexpr std::array<int, direction_count> lines_crossed(int dx, int dy) {
    return {dy, dx, dy - dx, dy + dx};
}

/// Every line has a slot. Spare ones at both ends let a stone reach past the edge.
inline constexpr int line_slots = arm_length + 6 * max_board_side - 2 + 2 * arm_length;

using LineSlots = std::array<std::uint8_t, direction_count>;

/// The slots of the four lines through each cell.
inline constexpr auto slots_through = [] {
    constexpr int side = max_board_side;
    constexpr std::array first{0, side, 3 * side - 1, 4 * side - 1};
    std::array<LineSlots, Cell::index_count> table{};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            for (int direction = 0; direction < direction_count; ++direction) {
                table[Cell(x, y).index()][direction] = static_cast<std::uint8_t>(
                    arm_length + first[direction] + lines_crossed(x, y)[direction]);
            }
        }
    }
    return table;
}();

/// A line, relative to the one of its direction through a stone.
struct RelativeLine {
    int direction;
    int offset;

    constexpr bool operator==(const RelativeLine&) const = default;
};

/// The lines through any cell whose pattern holds the stone, beginning with the stone's own four.
inline constexpr auto touched_lines = [] {
    // A step along one diagonal crosses two of the other kind.
    std::array<RelativeLine, direction_count*(1 + 2 * arm_length) + 2 * arm_length> lines{};
    auto* next = lines.begin();
    for (int direction = 0; direction < direction_count; ++direction) *next++ = {direction, 0};
    for (int direction = 0; direction < direction_count; ++direction) {
        for (int offset = 1; offset <= 2 * arm_length; ++offset) {
            if (offset > arm_length && (direction < 2 || offset % 2 != 0)) continue;
            *next++ = {direction, -offset};
            *next++ = {direction, offset};
        }
    }
    return lines;
}();

/// A cell whose pattern holds the stone.
struct Neighbour {
    std::int32_t step;
    /// What a stone of each colour changes in its key.
    std::array<PatternKey, 2> changes;
    /// Its line in each direction, as an index into `touched_lines`.
    std::array<std::uint16_t, direction_count> lines;
};

/// For each direction, one for each bit of a key's byte.
inline constexpr auto neighbours = [] {
    constexpr std::array<std::array<int, 2>, direction_count> steps{
        {{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    std::array<std::array<Neighbour, std::size_t{2} * arm_length>, direction_count> all{};
    for (int direction = 0; direction < direction_count; ++direction) {
        for (int bit = 0; bit < 2 * arm_length; ++bit) {
            const int offset = bit - arm_length + static_cast<int>(bit >= arm_length);
            Neighbour& neighbour = all[direction][bit];
            neighbour = {
                offset * direction_steps[direction],
                {pattern_change(Color::black, -offset), pattern_change(Color::white, -offset)},
                {}};
            const auto crossed =
                lines_crossed(offset * steps[direction][0], offset * steps[direction][1]);
            for (int i = 0; i < direction_count; ++i) {
                neighbour.lines[i] = static_cast<std::uint16_t>(
                    std::ranges::find(touched_lines, RelativeLine{i, crossed[i]}) -
                    touched_lines.begin());
            }
        }
    }
    return all;
}();

/// A set of indexes into the `neighbours` of the key's direction.
[[nodiscard, gnu::always_inline]] constexpr unsigned empty_neighbours(unsigned key) {
    return key & key >> 8U;
}

}  // namespace pentad
