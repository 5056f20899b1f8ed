#pragma once

#include <string>

#include "tools/study/analysis.h"

namespace pentad {

/// The board with the best moves as letters, their table, and the threats.
[[nodiscard]] std::string analysis_text(const Analysis& analysis);

}  // namespace pentad
