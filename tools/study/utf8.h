#pragma once

#include <string>
#include <string_view>

namespace pentad {

/// A file's text as valid UTF-8, without control characters other than line ends. Text that is not
/// UTF-8 already is read in `charset`, which is named as in SGF's CA, or else as Latin-1.
[[nodiscard]] std::string as_utf8(std::string_view text, std::string_view charset = {});

}  // namespace pentad
