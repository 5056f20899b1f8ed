#pragma once

#include "engine/search/move_picker.h"

namespace pentad {

/// A move order for the VCT solver: the network's, without the moves that lie further than
/// `max_gap` below its favourite.
template <Rule rule>
struct AttackOrder {
    const ThreatBoard<rule>& board;
    Evaluator& evaluator;
    Logit max_gap;

    void operator()(CellList& moves) const {
        evaluator.catch_up(board);
        const CellList all = moves;
        MovePicker picker(all, evaluator);
        moves.clear();
        for (auto move = picker.next(); move && move->gap <= max_gap; move = picker.next()) {
            moves.push_back(move->cell);
        }
    }
};

}  // namespace pentad
