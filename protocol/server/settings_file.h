#pragma once

#include <filesystem>
#include <string_view>

#include "engine/level.h"

namespace pentad::server {

/// It lies beside the program, for people whose manager cannot send `INFO level`.
inline constexpr std::string_view settings_file_name = "pentad.ini";

/// The level that the file sets with a line such as `level = 3`: full strength if it sets none, or
/// does not exist. Throws an exception that names the file, the line and the cause.
[[nodiscard]] Level read_level_setting(const std::filesystem::path& path);

/// Throws std::invalid_argument unless the text is a level's number.
[[nodiscard]] Level parse_level(std::string_view text);

}  // namespace pentad::server
