#include "protocol/files/network_file.h"

namespace pentad {

std::unique_ptr<Network> read_network(const std::filesystem::path& path) {
    constexpr std::size_t max_bytes = std::size_t{8} << 20U;
    return parse_file(path, max_bytes, [](std::string_view file) {
        return parse_network(std::as_bytes(std::span(file)));
    });
}

void write_network(const std::filesystem::path& path, const Network& network, IfExists if_exists) {
    const std::vector<std::byte> file = serialize_network(network);
    // NOLINTNEXTLINE(*-reinterpret-cast)
    write_file(path, {reinterpret_cast<const char*>(file.data()), file.size()}, if_exists);
}

}  // namespace pentad
