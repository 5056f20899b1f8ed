#pragma once

#include <string>

#include "tools/study/review/review.h"

namespace pentad {

/// The game with a comment on each move, and each fault marked and given its better line as a
/// variation. The game's own texts keep their bytes, and what is added is ASCII.
[[nodiscard]] std::string annotated_sgf(const Review& review);

}  // namespace pentad
