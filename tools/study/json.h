#pragma once

#include <span>

#include <nlohmann/json_fwd.hpp>

#include "engine/core/position.h"

namespace pentad {

/// Keeps its keys in the order in which they were added.
using Json = nlohmann::ordered_json;

/// An object with `position`, `width`, `height`, `rule` and `side_to_move`.
[[nodiscard]] Json json_of(const Position& position);

/// An array of cell names.
[[nodiscard]] Json json_of(std::span<const Cell> cells, BoardSize size);

/// One line on stdout. Bytes that are not UTF-8 become replacement characters.
void print_json(const Json& json);

}  // namespace pentad
