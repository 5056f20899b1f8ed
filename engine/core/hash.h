#pragma once

#include <array>
#include <cstdint>

#include "engine/core/position.h"

namespace pentad {

using Key = std::uint64_t;

/// SplitMix64's finaliser: neighbouring inputs give unrelated outputs.
[[nodiscard]] constexpr Key scramble(std::uint64_t value) {
    value += 0x9e3779b97f4a7c15;
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
    return value ^ (value >> 31U);
}

inline constexpr auto stone_keys = [] {
    std::array<std::array<Key, 2>, Cell::index_count> keys{};
    std::uint64_t count = 0;
    for (auto& pair : keys) pair = {scramble(count++), scramble(count++)};
    return keys;
}();

[[nodiscard]] constexpr Key key_of(Stone stone) {
    return stone_keys[stone.cell.index()][index_of(stone.color)];
}

[[nodiscard]] constexpr Key key_of_turn(Color color) {
    return color == Color::black ? 0 : scramble(~Key{0});
}

/// Differs by size and rule, so that nothing learned in one game leaks into another kind.
[[nodiscard]] constexpr Key key_of_empty_board(BoardSize size, Rule rule) {
    return scramble(scramble(scramble(size.width) + size.height) + static_cast<Key>(rule));
}

}  // namespace pentad
