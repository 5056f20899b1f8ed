#pragma once

#include <charconv>
#include <concepts>
#include <limits>
#include <optional>
#include <string_view>
#include <utility>

#include "protocol/text.h"

namespace pentad::server {

/// The first word and the rest, both trimmed.
[[nodiscard]] inline std::pair<std::string_view, std::string_view> split_word(
    std::string_view text) {
    text = trim(text);
    const std::string_view word = text.substr(0, text.find_first_of(whitespace));
    return {word, trim(text.substr(word.size()))};
}

/// Empty unless the whole text is a decimal number. One that overflows gives the nearest value.
template <std::integral Integer>
[[nodiscard]] std::optional<Integer> parse_saturating(std::string_view text) {
    const char* const end = text.data() + text.size();
    Integer value{};
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error == std::errc::invalid_argument || stop != end) return std::nullopt;
    if (error == std::errc{}) return value;
    return text.front() == '-' ? std::numeric_limits<Integer>::min()
                               : std::numeric_limits<Integer>::max();
}

}  // namespace pentad::server
