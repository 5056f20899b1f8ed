#pragma once

#include <optional>
#include <string_view>

#include "protocol/server/command.h"

// The commands that Yixin-Board adds to the protocol. Names are in lower case.
namespace pentad::server {

/// Its argument is a person's text in quotes, which may span lines.
inline constexpr std::string_view yixin_comment_command = "yxedittextdatabase";

/// Empty unless we support the command. Throws std::invalid_argument for bad arguments.
[[nodiscard]] std::optional<Command> parse_yixin_command(std::string_view name,
                                                         std::string_view arguments,
                                                         bool is_yixin_board);

/// Whether it belongs to the extension, supported or not.
[[nodiscard]] inline bool is_yixin_name(std::string_view name) {
    return name.starts_with("yx");
}

/// Whether it is supported, and cells and DONE follow it.
[[nodiscard]] bool opens_yixin_block(std::string_view name);

/// Whether it is unsupported, and comes after every move: a refusal would flood the log.
[[nodiscard]] bool is_sent_unasked(std::string_view name);

/// A backslash escapes the next character.
[[nodiscard]] bool ends_inside_quotes(std::string_view line, bool starts_inside);

}  // namespace pentad::server
