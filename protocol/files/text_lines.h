#pragma once

#include <functional>
#include <stdexcept>
#include <string_view>

namespace pentad {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// A fault in a file, as "line 3: cause".
class LineError : public std::invalid_argument {
public:
    LineError(int line, std::string_view cause);
};

/// The text after any byte-order mark. Throws std::invalid_argument if it is UTF-16 or binary.
[[nodiscard]] std::string_view plain_text(std::string_view bytes);

/// A line as readers see it: without the space around it, or the byte-order mark that files which
/// were joined have in the middle. A second call changes nothing.
[[nodiscard]] std::string_view words_of_line(std::string_view line);

/// Visits each line that is not blank, trimmed, with its number. LF, CRLF and CR all end a line.
/// A std::invalid_argument from `visit` becomes a LineError.
void for_each_line_of(std::string_view bytes,
                      const std::function<void(std::string_view line, int number)>& visit);

}  // namespace pentad
