#pragma once

#include <string>
#include <string_view>

namespace pentad {

/// A file's text, fit to show. Bytes that are not UTF-8 become replacement characters, and control
/// characters, which would command a terminal, become spaces. Line ends stay.
[[nodiscard]] std::string readable(std::string_view text);

}  // namespace pentad
