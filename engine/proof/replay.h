#pragma once

#include <algorithm>
#include <stop_token>
#include <vector>

#include "engine/proof/proof.h"
#include "engine/threat/candidates.h"

namespace pentad {

/// Tries a branch of a proof on the prover's board, which may have more defending stones than the
/// branch was made for. It reasons as the checker does, but with the threat layer.
template <Rule rule>
class Replay {
public:
    /// After `stop`, no branch wins any more.
    Replay(ThreatBoard<rule>& board, const Proof& proof, std::stop_token stop)
        : board_(board), proof_(proof), stop_(std::move(stop)) {}

    /// Whether that turn wins for the winner, who is to move.
    [[nodiscard]] bool wins(Turn turn) {
        if (turn.count == 0 || stop_.stop_requested()) return false;
        const ProofMove move = proof_.moves[turn.first];
        if (!board_.is_free(move.cell)) return false;
        depend_on(1, [&](CellSet& cells) { cells.insert(move.cell); });
        if (move.next.count == 0) return makes_five(move.cell);
        if constexpr (rule == Rule::renju) {
            if (!board_.is_legal(move.cell)) return false;
            if (proof_.winner == Color::black && may_be_foul(board_.lines(), move.cell)) {
                depend_on_everything();
            }
        }
        const TrialMove trial(board_, move.cell);
        return loses(move.next);
    }

    /// The defender's free cells on which a stone might keep that pass branch from winning.
    [[nodiscard]] CellSet cells_that_matter_to(Turn branch) {
        passes_.emplace_back();
        board_.pass();
        const bool is_won = wins(branch);
        board_.pass();
        const CellSet cells = is_won ? passes_.back() & board_.empty_cells() : board_.empty_cells();
        passes_.pop_back();
        return cells;
    }

private:
    bool loses(Turn turn) {
        const Color defender = board_.side_to_move();
        if (board_.can_make(defender, Threat::five)) return false;
        depend_on(1, [&](CellSet& cells) { cells |= board_.cells_making(defender, Threat::four); });
        depend_on(2,
                  [&](CellSet& cells) { cells |= board_.cells_making(defender, Threat::three); });
        depend_on(3, [&](CellSet& cells) { cells |= cells_near_stones(board_); });
        depend_on(4, [&](CellSet& cells) { cells |= board_.empty_cells(); });

        const std::span<const ProofMove> replies = proof_.moves_of(turn);
        const Turn otherwise = replies.back().is_pass() ? replies.back().next : Turn{};
        CellSet unlisted = cells_that_matter_to(otherwise);
        for (const ProofMove& reply : replies) {
            if (!reply.is_pass()) unlisted.erase(reply.cell);
        }
        // These are the likelier to fail.
        bool is_lost = true;
        unlisted.for_each([&](Cell reply) { is_lost = is_lost && answers(reply, otherwise); });
        return is_lost && std::ranges::all_of(replies, [&](const ProofMove& reply) {
                   return !board_.is_free(reply.cell) || answers(reply.cell, reply.next);
               });
    }

    bool answers(Cell reply, Turn turn) {
        if (const TrialMove trial(board_, reply); !board_.is_full() && wins(turn)) return true;
        if (board_.is_legal(reply)) return false;
        depend_on_everything();
        return true;
    }

    bool makes_five(Cell cell) {
        bool is_five = false;
        board_.for_each_five(proof_.winner, [&](Cell five, Cell before, Cell after) {
            if (five != cell) return;
            is_five = true;
            if constexpr (has_enclosure(rule)) {
                const int stones = board_.is_free(before) && board_.is_free(after) ? 2 : 1;
                for (const Cell end : {before, after}) {
                    if (board_.is_free(end))
                        depend_on(stones, [&](CellSet& cells) { cells.insert(end); });
                }
            }
        });
        return is_five;
    }

    /// `add` inserts cells of which it takes that many to spoil the line.
    template <typename Add>
    void depend_on(int stones, Add add) {
        if (std::ssize(passes_) < stones) return;
        CellSet cells;
        add(cells);
        for (auto i = std::ssize(passes_) - stones; i >= 0; --i) passes_[i] |= cells;
    }

    void depend_on_everything() { std::ranges::fill(passes_, CellSet::whole_board(board_.size())); }

    ThreatBoard<rule>& board_;
    const Proof& proof_;
    std::stop_token stop_;
    /// For each pass on the way here, outermost first, the replies that could make a difference.
    std::vector<CellSet> passes_;
};

}  // namespace pentad
