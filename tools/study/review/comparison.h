#pragma once

#include <cstddef>
#include <vector>

#include "tools/study/searcher.h"

namespace pentad {

/// A move of a game beside the best one found. Both scores are for the side that moves, and both
/// lines begin with its move.
struct Comparison {
    Report played;
    /// Never worse than `played`, and the same if it has the same move.
    Report best;
};

/// The rest of a line after its first move, as the opponent sees it. The line needs two moves.
[[nodiscard]] Report reply_in(const Report& line);

/// One for each stone of a game that does not go on after its end. The first `given` moves get
/// only a short look.
[[nodiscard]] std::vector<Comparison> compare_moves(const Position& game, std::size_t given,
                                                    Searcher& searcher);

}  // namespace pentad
