#pragma once

#include <array>
#include <cstdint>

#include "engine/core/lines.h"

namespace pentad {

// The network's input. An empty cell has one pattern in each direction: the four cells on either
// side of it, as one colour sees them. A pattern and its mirror image are the same.

inline constexpr int arm_length = winning_length - 1;

enum class Seen : std::uint8_t { empty, own, opposing, wall };
/// One side of a pattern, nearest cell first. Everything behind a wall is wall.
using Arm = std::array<Seen, arm_length>;

inline constexpr int arm_count = 1 + 3 + 9 + 27 + 81;
inline constexpr int pattern_count = arm_count * (arm_count + 1) / 2;
/// The network has a row for each pattern on a straight line, then one for each on a diagonal.
inline constexpr int row_count = 2 * pattern_count;

using Row = std::uint16_t;

/// Which of the eight cells are open to black (low byte) and to white (high byte).
using PatternKey = std::uint16_t;

/// Takes a line as `Lines::open_to_both` gives it.
[[nodiscard]] constexpr PatternKey pattern_key(std::uint64_t line, int bit) {
    const std::uint64_t window = line >> (bit - arm_length);
    const std::uint64_t arms = (window & 0x0f0000000fU) | (window >> 1U & 0xf0000000f0U);
    return static_cast<PatternKey>(arms | arms >> 24U);
}

[[nodiscard]] inline PatternKey pattern_key(const Lines& lines, Cell cell, int direction) {
    return pattern_key(lines.open_to_both(Line::through(cell, direction)),
                       Line::bit_of(cell, direction));
}

[[nodiscard]] constexpr PatternKey with_colors_swapped(PatternKey key) {
    return static_cast<PatternKey>(key << 8U | key >> 8U);
}

/// What a stone changes in the key of the cell from which it lies `offset` bits up the line.
[[nodiscard]] constexpr PatternKey pattern_change(Color color, int offset) {
    const int slot = offset + arm_length - static_cast<int>(offset > 0);
    return static_cast<PatternKey>((color == Color::black ? 0x100U : 1U) << slot);
}

class Patterns {
public:
    [[nodiscard]] static const Patterns& get();

    /// The row of the cells as black sees them.
    [[nodiscard]] int row(PatternKey key, int direction) const {
        return by_key_[key] + direction / 2 * pattern_count;
    }

    [[nodiscard]] const std::array<Arm, 2>& arms(int row) const {
        return arms_[row % pattern_count];
    }
    [[nodiscard]] bool has_stone(int row) const;

private:
    Patterns();

    std::array<Row, 1U << 16U> by_key_{};
    std::array<std::array<Arm, 2>, pattern_count> arms_{};
};

}  // namespace pentad
