#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/cell_set.h"
#include "engine/core/lines.h"
#include "engine/core/rule.h"

namespace pentad {

/// What one more stone makes of a window: five cells in a row that a side could still fill
/// and win by.
enum class Threat : std::uint8_t { three, four, five };
inline constexpr int threat_count = 3;

/// One word for each direction, worked on at once.
using Star [[gnu::vector_size(direction_count * sizeof(LineBits))]] = LineBits;

/// The windows of a line, or of a star of lines, each marked at the bit of its first cell.
template <typename Bits>
struct Windows {
    std::array<Bits, threat_count> by_threat;

    [[nodiscard]] constexpr Bits operator[](Threat threat) const {
        return by_threat[static_cast<int>(threat)];
    }
};

/// Counts the stones in every window at once, with two bit-sliced full adders.
template <Rule rule, typename Bits>
[[nodiscard]] constexpr Windows<Bits> find_windows(Color color, Bits open, Bits open_to_opponent) {
    const Bits own = open & ~open_to_opponent;
    const Bits open_pairs = open & open >> 1;
    Bits live = open_pairs & open_pairs >> 2 & open >> 4;
    if (needs_exactly_five(rule, color)) live &= ~(own << 1 | own >> winning_length);
    if constexpr (has_enclosure(rule)) {
        const Bits opposing = open_to_opponent & ~open;
        live &= ~(opposing << 1 & opposing >> winning_length);
    }

    const Bits pair_odd = own ^ own >> 1;
    const Bits pair_both = own & own >> 1;
    const Bits triple_odd = pair_odd ^ own >> 2;
    const Bits first_carry = pair_both | (pair_odd & own >> 2);
    const Bits second_carry = pair_both >> 3 | (pair_odd >> 3 & triple_odd);
    const Bits odd = triple_odd ^ pair_odd >> 3;
    const Bits two_or_three = live & (first_carry ^ second_carry);
    return {{two_or_three & ~odd, two_or_three & odd, live & first_carry & second_carry & ~odd}};
}

/// The windows of the four lines through a cell.
template <Rule rule>
[[nodiscard]] inline Windows<Star> windows_through(const Lines& lines, Color color, Cell cell) {
    const auto open_to = [&](Color side) {
        const auto word = [&](int direction) {
            return lines.open_to(side, Line::through(cell, direction));
        };
        return Star{word(0), word(1), word(2), word(3)};
    };
    return find_windows<rule>(color, open_to(color), open_to(opponent(color)));
}

/// Every cell of the given windows.
template <typename Bits>
[[nodiscard]] constexpr Bits cells_of(Bits windows) {
    const Bits pairs = windows | windows << 1;
    return pairs | pairs << 2 | windows << 4;
}

/// Every window that holds one of the given cells.
template <typename Bits>
[[nodiscard]] constexpr Bits windows_over(Bits cells) {
    const Bits pairs = cells | cells >> 1;
    return pairs | pairs >> 2 | cells >> 4;
}

[[nodiscard]] inline bool any(Star bits) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(bits);
    return (halves[0] | halves[1]) != 0;
}

/// A set of lines: one bit for each, in the word of its direction.
using LineSet = Star;
inline constexpr LineSet all_lines{~0U, ~0U, ~0U, ~0U};

template <typename Visit>
[[gnu::always_inline]] inline void for_each_line(LineSet lines, Visit visit) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lines);
    for_each_bit(halves[0], [&](int index) { visit(Line(index)); });
    for_each_bit(halves[1], [&](int index) { visit(Line(Line::count / 2 + index)); });
}

/// Where a cell lies, in each direction.
struct CellPlace {
    std::array<LineBits, direction_count> line;
    std::array<LineBits, direction_count> bit;
};

alignas(sizeof(CellPlace)) inline constexpr auto cell_places = [] {
    std::array<CellPlace, Cell::index_count> places{};
    CellSet::whole_board({max_board_side, max_board_side}).for_each([&](Cell cell) {
        for (int direction = 0; direction < direction_count; ++direction) {
            CellPlace& place = places[cell.index()];
            place.line[direction] = 1U
                                    << Line::through(cell, direction).index() % Line::per_direction;
            place.bit[direction] = 1U << Line::bit_of(cell, direction);
        }
    });
    return places;
}();

[[nodiscard]] inline LineSet lines_through(Cell cell) {
    return std::bit_cast<LineSet>(cell_places[cell.index()].line);
}

/// A cell's bit in each of the lines through it.
[[nodiscard]] inline Star bits_of(Cell cell) {
    return std::bit_cast<Star>(cell_places[cell.index()].bit);
}

}  // namespace pentad
