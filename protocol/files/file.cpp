#include "protocol/files/file.h"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include <fmt/core.h>

namespace pentad {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail(std::string_view action, const std::filesystem::path& path,
                       std::error_code cause) {
    throw std::system_error(cause, fmt::format("cannot {} '{}'", action, path.string()));
}

std::error_code put(const std::filesystem::path& path, std::string_view bytes,
                    std::ios::openmode mode) {
    std::ofstream file(path, std::ios::binary | mode);
    file.write(bytes.data(), std::ssize(bytes));
    file.close();
    return file ? std::error_code() : last_error();
}

/// The file that a write to `path` would make or replace.
std::filesystem::path target_of(std::filesystem::path path, IfExists if_exists) {
    // Renaming would put a plain file in the place of a device or a pipe.
    if (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path)) {
        throw std::runtime_error(fmt::format("'{}' is not a plain file", path.string()));
    }
    if (if_exists != IfExists::replace && std::filesystem::exists(path)) {
        throw std::runtime_error(
            fmt::format("'{}' already exists{}", path.string(),
                        if_exists == IfExists::fail ? "" : "; --force replaces it"));
    }
    while (std::filesystem::is_symlink(path)) {
        path = path.parent_path() / std::filesystem::read_symlink(path);
    }
    return path;
}

std::filesystem::path draft_of(std::filesystem::path target) {
    return target += fmt::format(".{:08x}.tmp", std::random_device()());
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 1U << 14U> block{};
    while (file) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > max_bytes) {
            throw std::runtime_error(fmt::format("cannot read '{}': it is larger than {} bytes",
                                                 path.string(), max_bytes));
        }
    }
    if (!file.eof()) fail("read", path, last_error());
    return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes, IfExists if_exists) {
    const std::filesystem::path target = target_of(path, if_exists);
    const std::filesystem::path draft = draft_of(target);
    std::error_code error = put(draft, bytes, std::ios::trunc);
    std::error_code ignored;
    if (const auto old = std::filesystem::status(target, ignored); std::filesystem::exists(old)) {
        std::filesystem::permissions(draft, old.permissions(), ignored);  // FAT has none.
    }
    if (!error) std::filesystem::rename(draft, target, error);
    if (error) {
        std::filesystem::remove(draft, ignored);
        fail("write", path, error);
    }
}

void append_to_file(const std::filesystem::path& path, std::string_view bytes) {
    if (const std::error_code error = put(path, bytes, std::ios::app)) fail("write", path, error);
}

void require_writable(const std::filesystem::path& path, IfExists if_exists) {
    // Only writing shows whether writing works.
    const std::filesystem::path draft = draft_of(target_of(path, if_exists));
    if (const std::error_code error = put(draft, "", std::ios::trunc)) fail("write", path, error);
    std::filesystem::remove(draft);
}

}  // namespace pentad
