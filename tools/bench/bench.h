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
    0x9b62f3005d01bfb3, 0xe13d9c84e2051117, 0x85ac70b58f40169f, 0x595177317d1cdaf8,
    0xc97c0d536d1593a7};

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
