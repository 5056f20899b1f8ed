#pragma once

#include <string_view>

namespace pentad {

extern const std::string_view page_style;
/// Steps through the game. The page is complete without it.
extern const std::string_view page_script;

}  // namespace pentad
