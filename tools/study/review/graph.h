#pragma once

#include <string>

#include "tools/study/review/review.h"

namespace pentad {

/// Black's winning chance after each move, with a link at each fault. Only the curve is SVG, so
/// that it can take any shape while its labels keep their size.
[[nodiscard]] std::string graph_html(const Review& review);

}  // namespace pentad
