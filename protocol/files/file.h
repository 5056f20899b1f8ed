#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pentad {

/// The bytes of a file or pipe. Throws std::runtime_error, naming the file and the cause, if it
/// cannot be read or holds more than `max_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Gives those bytes to `parse`, and puts the file's name before any std::invalid_argument.
template <typename Parse>
auto parse_file(const std::filesystem::path& path, std::size_t max_bytes, Parse parse) {
    try {
        return parse(read_file(path, max_bytes));
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(path.string() + ": " + error.what());
    }
}

enum class IfExists : std::uint8_t { fail, fail_and_suggest_force, replace };

/// For a command that has --force.
[[nodiscard]] constexpr IfExists replace_if(bool is_forced) {
    return is_forced ? IfExists::replace : IfExists::fail_and_suggest_force;
}

/// Writes beside the file and renames, so that it is never seen half written. It follows symbolic
/// links and keeps permissions. Throws std::runtime_error, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view bytes, IfExists if_exists);

/// Adds to the end of a file, which it creates if need be. Throws as `write_file` does.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

/// Throws what `write_file` would, so that a long job fails before it starts.
void require_writable(const std::filesystem::path& path, IfExists if_exists);

}  // namespace pentad
