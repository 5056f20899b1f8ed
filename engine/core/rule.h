#pragma once

#include <cstdint>

namespace pentad {

/// Freestyle: five or more in a row wins.
enum class Rule : std::uint8_t { freestyle };

inline constexpr int winning_length = 5;

}  // namespace pentad
