#include "protocol/server/settings_file.h"

#include <stdexcept>

#include <fmt/core.h>

#include "protocol/files/file.h"
#include "protocol/files/text_lines.h"
#include "protocol/text.h"

namespace pentad::server {

Level read_level_setting(const std::filesystem::path& path) {
    constexpr std::size_t max_bytes = std::size_t{64} << 10U;
    Level level;
    if (!std::filesystem::exists(path)) return level;
    try {
        for_each_line_of(read_file(path, max_bytes), [&](std::string_view line, int /*number*/) {
            const auto words = split(line.substr(0, line.find_first_of("#;[")), "=: \t\"");
            if (words.empty()) return;
            if (words.size() != 2 || lower_case(words[0]) != "level") {
                throw std::invalid_argument(
                    fmt::format("expected a line such as 'level = 3', not '{}'", excerpt(line)));
            }
            level = parse_level(words[1]);
        });
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(fmt::format("{}: {}", path.filename().string(), error.what()));
    }
    return level;
}

Level parse_level(std::string_view text) {
    if (const auto number = parse_number<int>(text)) return Level(*number);
    throw std::invalid_argument(fmt::format("malformed level '{}'", excerpt(text)));
}

}  // namespace pentad::server
