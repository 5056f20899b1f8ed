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
    0x3dde5951fcfb1d80, 0xeb787261864668ab, 0x3709052b53233a79, 0x1c6eec889f6eadf8,
    0x9be5d8b669f0728e};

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
