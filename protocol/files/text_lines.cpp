#include "protocol/files/text_lines.h"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/text.h"

namespace pentad {

LineError::LineError(int line, std::string_view cause)
    : std::invalid_argument(fmt::format("line {}: {}", line, cause)) {}

std::string_view plain_text(std::string_view bytes) {
    if (bytes.find('\0') != std::string_view::npos) {
        throw std::invalid_argument("it is binary or UTF-16; save it as UTF-8 text");
    }
    while (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    return bytes;
}

std::string_view words_of_line(std::string_view line) {
    do {
        line = trim(plain_text(line));
    } while (line.starts_with(byte_order_mark));
    return line;
}

void for_each_line_of(std::string_view bytes,
                      const std::function<void(std::string_view line, int number)>& visit) {
    std::string_view text = plain_text(bytes);
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        try {
            if (const std::string_view words = words_of_line(line); !words.empty())
                visit(words, number);
        } catch (const LineError&) {
            throw;
        } catch (const std::invalid_argument& error) {
            throw LineError(number, error.what());
        }
    }
}

}  // namespace pentad
