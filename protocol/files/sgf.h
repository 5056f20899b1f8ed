#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/files/game_record.h"
#include "protocol/files/sgf_tree.h"

namespace pentad {

/// The main line of one game. Throws LineError.
[[nodiscard]] GameRecord main_line_of(const SgfTree& tree, const Position& empty_board);

/// Visits the main line of each game. `empty_board` gives the size and the rule of a game that
/// does not state them. Throws LineError.
void parse_sgf(std::string_view text, const Position& empty_board, const GameVisitor& visit);

/// SGF for Gomoku, GM[4], on one line unless a comment has several. A file of many games is such
/// texts joined.
[[nodiscard]] std::string format_sgf(const GameRecord& game);

// These three throw LineError.
[[nodiscard]] Cell sgf_point(const SgfProperty& property, BoardSize size);
/// `Cell::none` is a pass.
[[nodiscard]] Cell sgf_point_or_pass(const SgfProperty& move, BoardSize size);
void require_free(const Position& position, Cell cell, const SgfProperty& source);

/// A node with that move, as ";B[hh]". `Cell::none` is a pass.
[[nodiscard]] std::string sgf_move(Stone stone);

/// Values by name, such as "2" for BM.
using SgfProperties = std::map<std::string, std::string>;

/// What a move's node has besides its stone and its comment.
struct SgfAnnotation {
    SgfProperties properties{};
    /// A line to play in the move's place, if any, and the properties of its first node.
    std::vector<Cell> variation{};
    SgfProperties variation_properties{};
};

/// The same with annotations, by stone. Stones past their end have none.
[[nodiscard]] std::string format_annotated_sgf(const GameRecord& game,
                                               std::span<const SgfAnnotation> annotations);

}  // namespace pentad
