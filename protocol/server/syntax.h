#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <fmt/core.h>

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

/// Reads separated numbers, or throws std::invalid_argument. `form` shows what was expected.
template <std::size_t Count>
[[nodiscard]] std::array<int, Count> parse_numbers(std::string_view text, std::string_view form,
                                                   char separator = ',') {
    std::array<int, Count> numbers{};
    std::string_view rest = text;
    for (std::size_t i = 0; i < Count; ++i) {
        const std::size_t length = i + 1 < Count ? rest.find(separator) : rest.size();
        const std::string_view field = trim(rest.substr(0, length));
        const auto number = parse_saturating<std::int64_t>(field);
        if (length == std::string_view::npos || !number) {
            throw std::invalid_argument(fmt::format(
                "missing or malformed number: expected {} but got '{}'", form, excerpt(text)));
        }
        if (!std::in_range<int>(*number)) {
            throw std::invalid_argument(fmt::format("number '{}' overflows", excerpt(field)));
        }
        numbers[i] = static_cast<int>(*number);
        rest.remove_prefix(std::min(length + 1, rest.size()));
    }
    return numbers;
}

/// Throws std::invalid_argument if the command of that name came with arguments.
inline void require_bare(std::string_view name, std::string_view arguments) {
    if (arguments.empty()) return;
    throw std::invalid_argument(fmt::format("unexpected '{}' after {}", excerpt(arguments), name));
}

}  // namespace pentad::server
