#pragma once

#include "engine/search/limits.h"

namespace pentad {

/// The largest time that managers send, by which they mean no limit.
inline constexpr Milliseconds unlimited_time{2147483647};

}  // namespace pentad
