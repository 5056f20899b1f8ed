#include "engine/eval/network.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <stdexcept>

#include <fmt/core.h>

#include "engine/core/hash.h"

namespace pentad {
namespace {

static_assert(std::endian::native == std::endian::little, "files hold the weights as they lie");
static_assert(std::has_unique_object_representations_v<Network>);

struct Header {
    std::array<char, 8> magic{'P', 'E', 'N', 'T', 'A', 'D', 'N', 'N'};
    std::uint32_t version = 2;
    std::uint16_t channels = channel_count;
    std::uint16_t hidden_channels = hidden_width;
    Key checksum = 0;
    std::array<char, 40> padding{};
};
static_assert(sizeof(Header) == network_header_bytes);

Key checksum_of(const Network& network) {
    const auto bytes = std::as_bytes(std::span(&network, 1));
    Key sum = 0;
    for (std::size_t offset = 0; offset < bytes.size(); offset += sizeof(Key)) {
        Key word = 0;
        std::memcpy(&word, &bytes[offset], sizeof word);
        sum += scramble(word + offset);
    }
    return sum;
}

/// Checks a number, or every number in nested arrays.
template <typename Values>
bool within(const Values& values, int bound) {
    if constexpr (std::is_integral_v<Values>) {
        return values >= -bound && values <= bound;
    } else {
        return std::ranges::all_of(values, [&](const auto& part) { return within(part, bound); });
    }
}

template <int inputs, int outputs>
bool is_bounded(const DenseLayer<inputs, outputs>& layer) {
    return within(layer.weights, max_weight) && within(layer.biases, max_bias);
}

bool is_bounded(const Network& network) {
    const Patterns& patterns = Patterns::get();
    for (int row = 0; row < row_count; ++row) {
        const auto [low, high] = std::ranges::minmax(network.table[row].features);
        if (low < -max_table_value || high > (patterns.has_stone(row) ? max_table_value : 0)) {
            return false;
        }
    }
    return std::ranges::all_of(network.heads, [](const DenseLayers& head) {
        return is_bounded(head.context) && is_bounded(head.hidden) && is_bounded(head.value) &&
               is_bounded(head.policy);
    });
}

}  // namespace

std::unique_ptr<Network> parse_network(std::span<const std::byte> file) {
    const Header expected;
    Header header{.magic = {}};
    if (file.size() >= sizeof header) std::memcpy(&header, file.data(), sizeof header);
    if (header.magic != expected.magic) throw std::invalid_argument("not a Pentad network");
    if (header.version != expected.version) {
        throw std::invalid_argument(fmt::format("network format {}, but this program reads {}",
                                                header.version, expected.version));
    }
    if (header.channels != channel_count || header.hidden_channels != hidden_width) {
        throw std::invalid_argument(
            fmt::format("network of widths {} and {}, but this program runs {} and {}",
                        header.channels, header.hidden_channels, channel_count, hidden_width));
    }
    if (file.size() != sizeof header + sizeof(Network)) {
        throw std::invalid_argument(fmt::format("network of {} bytes, but a whole one has {}",
                                                file.size(), sizeof header + sizeof(Network)));
    }
    auto network = std::make_unique_for_overwrite<Network>();
    std::memcpy(network.get(), &file[sizeof header], sizeof(Network));
    if (header.padding != expected.padding)
        throw std::invalid_argument("damaged network: its header is wrong");
    if (checksum_of(*network) != header.checksum) {
        throw std::invalid_argument("damaged network: its checksum is wrong");
    }
    if (!is_bounded(*network)) throw std::invalid_argument("network with a weight out of range");
    return network;
}

std::vector<std::byte> serialize_network(const Network& network) {
    const Header header{.checksum = checksum_of(network)};
    std::vector<std::byte> file(sizeof header + sizeof network);
    std::memcpy(file.data(), &header, sizeof header);
    std::memcpy(&file[sizeof header], &network, sizeof network);
    return file;
}

}  // namespace pentad
