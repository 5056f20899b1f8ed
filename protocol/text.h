#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pentad {

inline constexpr std::string_view whitespace = " \t\r\n\v\f";

[[nodiscard]] std::string_view trim(std::string_view text);

[[nodiscard]] std::string lower_case(std::string_view text);

/// The non-empty pieces between any of the separators.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text,
                                                  std::string_view separators = whitespace);

/// Foreign text made fit for a message: short, on one line and free of control bytes.
[[nodiscard]] std::string excerpt(std::string_view text);

/// Empty unless the whole text is one number that the type can hold.
template <typename Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

/// Adds to a text, on a line of its own.
void add_line(std::string& text, std::string_view line);

}  // namespace pentad
