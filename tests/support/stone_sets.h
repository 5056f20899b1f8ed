#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/position.h"

namespace pentad::test {

/// One line of a stone-set file: `size rule black white side expected id`.
struct StoneSet {
    Position position;
    /// The expectation up to its `=`, such as "play" or "wins".
    std::string verdict;
    /// The cells after the `=`, if any.
    std::vector<Cell> cells;
    std::string id;
};

/// The cases come from other projects and lie outside the checkout. Tests skip without them.
[[nodiscard]] bool has_shared_cases();

/// The freestyle lines of one file of shared cases.
[[nodiscard]] std::vector<StoneSet> read_freestyle_cases(std::string_view file_name);

}  // namespace pentad::test
