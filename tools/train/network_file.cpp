#include "tools/train/network_file.h"

#include <stdexcept>

#include <fmt/core.h>

namespace pentad {

std::unique_ptr<Network> read_network(const std::filesystem::path& path) {
    const std::string file = read_file(path, 2 * sizeof(Network));
    try {
        return parse_network(std::as_bytes(std::span(file)));
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(fmt::format("{}: {}", path.string(), error.what()));
    }
}

void write_network(const std::filesystem::path& path, const Network& network, IfExists if_exists) {
    const std::vector<std::byte> file = serialize_network(network);
    // NOLINTNEXTLINE(*-reinterpret-cast)
    write_file(path, {reinterpret_cast<const char*>(file.data()), file.size()}, if_exists);
}

}  // namespace pentad
