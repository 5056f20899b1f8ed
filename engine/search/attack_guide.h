#pragma once

#include <algorithm>

#include "engine/search/move_picker.h"
#include "engine/threat/vct.h"

namespace pentad {

/// Prices the VCT solver's attacks by the network. A proof is likely to be long, or not to exist,
/// when the move is unlikely, the attacker stands poorly or the attack has gone on for long. The
/// price grows only with the square of the move's gap, since many wins need one surprising move.
template <Rule rule>
struct AttackGuide {
    const ThreatBoard<rule>& board;
    Evaluator& evaluator;
    int root_stones = board.stone_count();

    void operator()(std::span<const Cell> moves, std::span<ProofCost::Count> prices) const {
        constexpr Logit gap_step = 200;
        constexpr Score doubt_per_ply = 10;
        constexpr Score doubling_score = 300;
        constexpr int max_steps = 63;
        constexpr int max_doublings = 15;
        evaluator.catch_up(board);
        MoveLogits logits;
        evaluator.rate(moves, logits);
        const Logit best = *std::max_element(logits.begin(), logits.begin() + std::ssize(moves));
        const Score doubt = std::max(0, Evaluation::decisive - evaluator.score()) +
                            (board.stone_count() - root_stones) * doubt_per_ply;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const Logit steps = std::min((best - logits[i]) / gap_step, max_steps);
            prices[i] = (1 + steps * steps) << std::min(doubt / doubling_score, max_doublings);
        }
    }
};

}  // namespace pentad
