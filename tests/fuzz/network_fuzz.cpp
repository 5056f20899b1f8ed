#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <stdexcept>

#include <fuzzer/FuzzedDataProvider.h>

#include "engine/engine.h"
#include "engine/eval/network.h"

namespace pentad {
namespace {

/// A file that the reader accepts must be safe to search with, and give one answer on all kernels.
void search_with(std::span<const std::byte> file) {
    Engine engine;
    try {
        engine.set_network(parse_network(file));
    } catch (const std::invalid_argument&) {
        return;
    }
    Position position;
    for (const int x : {7, 8, 6, 9}) position.play({x, x / 2});
    const Report vector = engine.think(position, {.nodes = 50});
    engine.set_isa("scalar");
    engine.new_game();
    const Report scalar = engine.think(position, {.nodes = 50});
    if (!position.is_free(vector.move()) || vector.score != scalar.score) std::abort();
}

/// Random bytes never pass the checksum, so this reads them as runs of values to write over the
/// shipped network.
std::vector<std::byte> edited_network(FuzzedDataProvider& edits) {
    const auto network = std::make_unique<Network>(shipped_network(Rule::freestyle));
    const std::span bytes = std::as_writable_bytes(std::span(network.get(), 1));
    while (edits.remaining_bytes() > 0) {
        // The dense layers are a small part of the file, so they get a share of their own.
        const auto part = edits.ConsumeBool() ? bytes.subspan(sizeof network->table) : bytes;
        const auto start = edits.ConsumeIntegralInRange<std::size_t>(0, part.size() / 2 - 1) * 2;
        const auto end = std::min(start + 2 * edits.ConsumeIntegral<std::uint8_t>(), part.size());
        const auto value = edits.ConsumeIntegralInRange(-2 * max_weight, 2 * max_weight);
        for (std::size_t i = start; i < end; ++i) {
            part[i] = static_cast<std::byte>(value >> (i % 2 * 8));
        }
    }
    return serialize_network(*network);
}

}  // namespace
}  // namespace pentad

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    pentad::search_with(std::as_bytes(std::span(data, size)));
    FuzzedDataProvider edits(data, size);
    pentad::search_with(pentad::edited_network(edits));
    return 0;
}
