#pragma once

#include <filesystem>
#include <memory>

#include "engine/eval/network.h"
#include "protocol/files/file.h"

namespace pentad {

/// Throws, naming the file and the cause.
[[nodiscard]] std::unique_ptr<Network> read_network(const std::filesystem::path& path);
void write_network(const std::filesystem::path& path, const Network& network, IfExists if_exists);

}  // namespace pentad
