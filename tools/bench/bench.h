#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/core/hash.h"
#include "engine/eval/kernels.h"

namespace pentad {

/// One for each rule. A refactoring keeps them, and a commit that changes one says so.
inline constexpr std::array<Key, all_rules.size()> expected_signatures{
    0x450132044afccaa9, 0xdc30117fca53caf9, 0x0823c7b499d9455e, 0x4c891b4f9a34060e,
    0x428ee71185760833};

struct SearchBench {
    std::uint64_t nodes = 0;
    double nodes_per_second = 0;
    /// Of every depth's move, score and node count.
    Key signature = 0;
};

/// Searches fixed positions for a fixed number of nodes.
[[nodiscard]] SearchBench measure_search(Rule rule, std::string_view isa);

struct Rate {
    std::string_view name;
    double per_second;
};

/// Times making and undoing a move: alone, and with each question that a search then asks.
[[nodiscard]] std::vector<Rate> measure_parts(Rule rule, const Kernels& kernels);

}  // namespace pentad
