#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pentad {

// The syntax of SGF, without the meaning of its properties.

/// A property with several values, such as AB[aa][bb], is one of these for each.
struct SgfProperty {
    std::string name;
    std::string value;
    int line;
};

struct SgfNode {
    std::vector<SgfProperty> properties;
    /// Indexes into the tree. The first continues the main line.
    std::vector<std::size_t> children;
};

/// One game's nodes, the root first. It is flat, so that no depth of nesting needs recursion.
using SgfTree = std::vector<SgfNode>;

/// Visits each game of a file. Throws LineError.
void parse_sgf_trees(std::string_view text, const std::function<void(const SgfTree&)>& visit);

/// Nodes are numbered from 0 in the order of their visits. Only the first has no parent.
using SgfNodeVisitor =
    std::function<void(std::optional<std::size_t> parent, std::span<const SgfProperty>)>;

/// Visits the nodes of a file of one game without keeping them, for trees too large to keep so.
/// `max_parts` bounds its nodes and values together. Throws LineError.
void parse_sgf_nodes(std::string_view text, std::size_t max_parts, const SgfNodeVisitor& visit);

/// Such as "C[text]", with the value escaped. `charset` is the game's CA, if it has one.
[[nodiscard]] std::string sgf_property(std::string_view name, std::string_view value,
                                       std::string_view charset = {});

}  // namespace pentad
