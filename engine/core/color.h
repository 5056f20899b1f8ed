#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace pentad {

enum class Color : std::uint8_t { black, white };

inline constexpr std::array both_colors{Color::black, Color::white};

[[nodiscard]] constexpr Color opponent(Color color) {
    return static_cast<Color>(static_cast<unsigned>(color) ^ 1U);
}

[[nodiscard]] constexpr std::size_t index_of(Color color) {
    return static_cast<std::size_t>(color);
}

[[nodiscard]] constexpr std::string_view name_of(Color color) {
    return color == Color::black ? "black" : "white";
}

}  // namespace pentad
