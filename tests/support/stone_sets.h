#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/position.h"

namespace pentad::test {

/// One line of a stone-set file: `size rule black white side expected id`.
struct StoneSet {
    /// Under the line's rule. Its stones are not in the order of a game, and counts may differ.
    Position position;
    /// The expectation up to its `=`, such as "play" or "vcf".
    std::string verdict{};
    /// The cells after the `=`, if any.
    std::vector<Cell> cells{};
    /// The lists of cells after a `;`, by their names, such as "line" or "forbidden".
    std::map<std::string, std::vector<Cell>> notes{};
    std::string id{};
};

/// The cases come from other projects and lie outside the checkout. Tests skip without them.
[[nodiscard]] bool has_shared_cases();

/// Every line of one file of shared cases. Throws if there is none, or if one is malformed.
[[nodiscard]] std::vector<StoneSet> read_stone_sets(std::string_view file_name);

}  // namespace pentad::test
