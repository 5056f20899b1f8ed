#pragma once

#include <string>

#include "tools/study/review/comparison.h"

namespace pentad {

/// Whole sentences on what is wrong with the move played in that position, and what is better.
[[nodiscard]] std::string fault_reason(const Position& position, const Comparison& move);

}  // namespace pentad
