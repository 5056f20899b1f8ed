#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>

namespace pentad::server {

inline constexpr std::size_t max_line_length = 4096;

struct InputLine {
    /// Without its line feed, and at most `max_line_length` bytes.
    std::string text;
    /// The rest of the line was thrown away.
    bool is_cut = false;
};

struct LineTooLong : std::invalid_argument {
    LineTooLong()
        : std::invalid_argument("line longer than " + std::to_string(max_line_length) + " bytes") {}
};

/// Reads one line of any length in constant memory. Empty at the end of input.
[[nodiscard]] std::optional<InputLine> read_line(std::istream& input);

}  // namespace pentad::server
