#pragma once

#include <string>

#include "tools/study/review/review.h"

namespace pentad {

/// One HTML page in UTF-8 that loads nothing else.
[[nodiscard]] std::string review_page(const Review& review);

}  // namespace pentad
