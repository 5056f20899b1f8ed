#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/proof/adviser.h"
#include "engine/proof/replay.h"

namespace pentad {

/// A finished part of a proof.
struct ProofBranch {
    Turn turn{};
    /// How many moves it has as a tree.
    std::uint64_t size = 0;
    /// The longest resistance, up to the five.
    int plies = 0;
};

/// Builds a proof that one side wins. At the winner's turns it plays what the adviser says. At the
/// defender's it proves a pass, and then lists each reply against which that branch fails.
template <Rule rule>
class Prover {
public:
    using Branch = std::optional<ProofBranch>;

    /// `go_on` is asked often, and ends the work by saying no. It must do so after `stop`.
    Prover(ThreatBoard<rule>& board, Adviser<rule>& adviser, Proof& proof,
           std::function<bool()> go_on, std::stop_token stop)
        : board_(board),
          adviser_(adviser),
          proof_(proof),
          replay_(board, proof, std::move(stop)),
          go_on_(std::move(go_on)) {}

    /// Gives up on a position in which a search of that many nodes finds no win. A later call keeps
    /// the branches that this one finished.
    [[nodiscard]] Branch prove(std::uint64_t patience) {
        patience_ = patience;
        std::erase_if(known_, [](const auto& entry) { return !entry.second.branch; });
        return board_.side_to_move() == proof_.winner ? attack() : defend();
    }

    /// Looks for other winning moves in the large branches of a finished proof, while `may_try`.
    [[nodiscard]] ProofBranch shrink(const ProofBranch& whole, std::function<bool()> may_try) {
        constexpr std::uint64_t small_enough = 2000;
        constexpr std::uint64_t negligible_part = 300;
        large_ = std::max(small_enough, whole.size / negligible_part);
        may_shrink_ = std::move(may_try);
        return smaller_of(whole, prove(patience_));
    }

    /// An upper bound, with room for the vector's next move.
    [[nodiscard]] std::size_t bytes() const {
        constexpr std::size_t map_overhead = 48;
        return 3 * proof_.moves.size() * sizeof(ProofMove) +
               known_.size() * (sizeof(Known) + map_overhead);
    }

private:
    static constexpr std::uint64_t first_advice_nodes = 4000;
    static constexpr std::uint64_t trial_patience = 40'000;
    /// Sizes can grow exponentially, and stop here before they overflow.
    static constexpr std::uint64_t size_cap = std::uint64_t{1} << 50U;
    static constexpr std::size_t no_limit = std::numeric_limits<std::size_t>::max();

    struct Known {
        Branch branch;
        bool is_shrunk = false;
    };

    Branch attack() {
        if (board_.is_full()) return std::nullopt;
        if (const Fives fives = board_.fives(proof_.winner); fives.any()) {
            Turn& turn = fives_[fives.first.index()];
            if (turn.count == 0) turn = add({ProofMove{fives.first, {}}});
            return ProofBranch{turn, 1, 1};
        }
        if (const auto found = known_.find(board_.key()); found != known_.end()) {
            Known& known = found->second;
            const bool is_large = known.branch && known.branch->size >= large_;
            if (is_large && trial_limit_ == no_limit && !std::exchange(known.is_shrunk, true)) {
                known.branch = shrunk(*known.branch);
            }
            return known.branch;
        }
        const Branch branch = find_win();
        if (branch || (trial_limit_ == no_limit && go_on_())) known_[board_.key()] = {branch};
        return branch;
    }

    Branch find_win() {
        if (must_block()) {
            for (const Cell block : blocks_to_five(board_)) {
                if (const Branch branch = win_by(block)) return branch;
            }
            return std::nullopt;
        }
        if (const std::optional<Cell> four = adviser_.by_fours()) return win_by(*four);
        const std::uint64_t patience = trial_limit_ == no_limit ? patience_ : trial_patience;
        // The search does not try distant replies, so a move that it calls a win could still fail.
        std::optional<CellSet> untried;
        for (std::uint64_t nodes = first_advice_nodes; nodes <= patience && may_go_on();
             nodes *= 3) {
            const Report advice =
                untried ? adviser_.search(nodes, untried) : adviser_.advise(nodes);
            if (is_loss(advice.score)) break;
            if (!is_win(advice.score)) continue;
            if (const Branch branch = win_by(advice.move())) return branch;
            if (!untried) untried = legal_moves();
            untried->erase(advice.move());
            if (untried->empty()) break;
        }
        return std::nullopt;
    }

    Branch win_by(Cell move) {
        if (!board_.is_free(move) || !board_.is_legal(move)) return std::nullopt;
        const TrialMove trial(board_, move);
        const Branch rest = defend();
        if (!rest) return std::nullopt;
        return ProofBranch{add({ProofMove{move, rest->turn}}), rest->size + 1, rest->plies + 1};
    }

    Branch defend() {
        if (!may_go_on() || board_.is_full() ||
            board_.can_make(board_.side_to_move(), Threat::five)) {
            return std::nullopt;
        }
        board_.pass();
        const Branch pass = attack();
        board_.pass();
        const Turn otherwise = pass ? pass->turn : Turn{};

        std::vector<std::pair<Cell, ProofBranch>> replies;
        for (const Cell reply : replay_.cells_that_matter_to(otherwise).list()) {
            if (!board_.is_legal(reply)) continue;
            if (!may_go_on()) return std::nullopt;
            const TrialMove trial(board_, reply);
            if (replay_.wins(otherwise)) continue;
            const Branch answer = attack();
            if (!answer) return std::nullopt;
            replies.emplace_back(reply, *answer);
        }
        // The longest resistance becomes the main line.
        std::ranges::stable_sort(replies, std::greater{},
                                 [](const auto& reply) { return reply.second.plies; });
        if (pass) replies.emplace_back(Cell::none(), *pass);
        // Black has only fouls left, and a pass with no answer stands for none of them.
        if (replies.empty()) replies.emplace_back(Cell::none(), ProofBranch{});

        ProofBranch branch;
        std::vector<ProofMove> moves;
        for (const auto& [cell, answer] : replies) {
            moves.push_back({cell, answer.turn});
            branch.size = std::min(branch.size + 1 + answer.size, size_cap);
            branch.plies = std::max(branch.plies, 1 + answer.plies);
        }
        branch.turn = add(moves);
        return branch;
    }

    /// Tries a few other moves, each for as long as it may still prove smaller, and then goes down
    /// the best one.
    ProofBranch shrunk(ProofBranch best) {
        constexpr int max_tries = 3;
        constexpr std::uint64_t max_nodes = 200'000;
        const auto first_move = [&] { return proof_.moves[best.turn.first].cell; };
        CellSet untried = must_block() ? CellSet() : legal_moves();
        untried.erase(first_move());
        for (int tries = 0; tries < max_tries && !untried.empty() && may_shrink_(); ++tries) {
            const Report advice = adviser_.search(std::min(2 * best.size, max_nodes), untried);
            if (!is_win(advice.score)) break;
            untried.erase(advice.move());
            trial_limit_ = proof_.moves.size() + best.size / 2;
            best = smaller_of(best, win_by(advice.move()));
            trial_limit_ = no_limit;
        }
        return best.size >= large_ && may_shrink_() ? smaller_of(best, win_by(first_move())) : best;
    }

    [[nodiscard]] static ProofBranch smaller_of(const ProofBranch& old, const Branch& other) {
        return other && other->size < old.size ? *other : old;
    }

    [[nodiscard]] bool may_go_on() const { return proof_.moves.size() < trial_limit_ && go_on_(); }

    [[nodiscard]] bool must_block() const {
        return board_.can_make(opponent(proof_.winner), Threat::five);
    }

    [[nodiscard]] CellSet legal_moves() const {
        CellSet moves;
        board_.empty_cells().for_each([&](Cell cell) {
            if (board_.is_legal(cell)) moves.insert(cell);
        });
        return moves;
    }

    Turn add(const std::vector<ProofMove>& moves) {
        const Turn turn{static_cast<std::uint32_t>(proof_.moves.size()),
                        static_cast<std::uint32_t>(moves.size())};
        proof_.moves.insert(proof_.moves.end(), moves.begin(), moves.end());
        return turn;
    }

    ThreatBoard<rule>& board_;
    Adviser<rule>& adviser_;
    Proof& proof_;
    Replay<rule> replay_;
    std::function<bool()> go_on_;
    std::uint64_t patience_ = 0;
    /// By position, with the winner to move.
    std::unordered_map<Key, Known> known_;
    std::array<Turn, Cell::index_count> fives_{};

    /// Branches of this size are worth shrinking.
    std::uint64_t large_ = std::numeric_limits<std::uint64_t>::max();
    std::function<bool()> may_shrink_;
    /// While another move is tried, the number of stored moves at which to give it up.
    std::size_t trial_limit_ = no_limit;
};

}  // namespace pentad
