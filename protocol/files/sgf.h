#pragma once

#include <string>
#include <string_view>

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

}  // namespace pentad
