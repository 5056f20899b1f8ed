#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "engine/eval/evaluator.h"
#include "engine/search/job.h"
#include "engine/search/move_memory.h"
#include "engine/search/pruning.h"
#include "engine/threat/candidates.h"
#include "engine/threat/vcf.h"

namespace pentad {

/// One thread's principal variation search. Pruning returns only evaluations, and skips moves only
/// once one does not lose, so every forced score is a proof.
template <Rule rule>
class AlphaBeta {
public:
    using Variation = BoundedList<Cell, max_ply + 1>;

    AlphaBeta(ThreatBoard<rule>& board, Evaluator& evaluator, const SearchJob& job, Role role)
        : board_(board),
          evaluator_(evaluator),
          table_(job.table),
          budget_(job.budget),
          tuning_(job.tuning),
          memory_(job.tuning),
          seed_(job.seed),
          role_(role) {
        frames_[0].near = cells_near_stones(board);
    }

    /// Searches a root at which the side to move cannot make five. The
    /// score means nothing once `is_stopped`.
    [[nodiscard]] Score search_root(Window window, Depth depth) {
        surviving_root_moves_ = 0;
        frames_[0].pv.clear();
        return search_moves({Node::pv, window, depth, 0},
                            root_moves_ ? restricted_root_ : table_.probe(board_.key()),
                            evaluate());
    }

    /// Keeps the root to these moves, which must stop any five of the opponent's and make none.
    void restrict_root(const CellSet& moves) { root_moves_ = moves; }

    /// Empty unless the last call found a move above alpha, or proved that the first one loses.
    [[nodiscard]] const Variation& pv() const { return frames_[0].pv; }
    [[nodiscard]] Score pv_score() const { return pv_score_; }
    /// Whether the last call proved that all moves but one lose.
    [[nodiscard]] bool has_one_choice() const { return surviving_root_moves_ == 1; }
    [[nodiscard]] bool is_stopped() const { return stopped_; }

    /// Books the nodes so far, and any that were spent elsewhere, with the budget.
    void settle(std::uint64_t other_nodes = 0) {
        stopped_ |= !budget_.spend(unbooked_nodes_ + other_nodes);
        unbooked_nodes_ = 0;
        if (role_ == Role::leader) table_.grow_for(budget_.nodes());
    }

private:
    static constexpr std::uint64_t nodes_between_checks = 128;
    static constexpr int remembered_moves = 8;

    struct Frame {
        CellSet near;
        Variation pv;
        Cell last_move = Cell::none();
    };

    /// The state of a node's move loop.
    struct Progress {
        Score best_score = -infinite_score;
        Cell best_move = Cell::none();
        int move_count = 0;
        bool first_move_loses = false;
        Depth extension = 0;
        /// The first moves that were tried. Only `move_count` of them are set.
        std::array<Cell, remembered_moves> tried{};
    };

    Score search(Task task) {
        if (++unbooked_nodes_ >= nodes_between_checks) settle();
        const int ply = task.ply;
        frames_[ply].pv.clear();
        if (stopped_) return draw_score;

        // 1. Fives. The side to move has none, since its opponent always blocks.
        if (board_.is_full()) return draw_score;
        if (ply >= max_ply) return evaluate().score;
        if (board_.can_make(opponent(board_.side_to_move()), Threat::five)) {
            return search_blocks(task);
        }

        // 2. The table: a proof settles any node, a bound only one off the principal variation.
        const std::optional<TableEntry> known = table_.probe(board_.key());
        if (known &&
            (is_forced(known->score) || (task.node != Node::pv && settles(*known, task)))) {
            return delayed(known->score, ply);
        }

        // 3. A win by fours, on the first visit. The network then sees only unsolved positions.
        if (!known && vcf_.solve(board_)) {
            const Score score = win_in(vcf_.plies());
            table_.store(board_.key(), {.score = score, .move = vcf_.line().front()});
            return delayed(score, ply);
        }

        // 4. Leaves, and nodes so far outside the window that they may be treated as such.
        const Evaluation evaluation = known ? known->evaluation : evaluate();
        const Score estimate = known ? best_estimate(*known) : evaluation.score;
        if (task.depth <= 0 ||
            (task.node != Node::pv && is_futile(tuning_, task, estimate, evaluation))) {
            if (!known) table_.store(board_.key(), {.evaluation = evaluation});
            return estimate;
        }

        // 5. A node that no earlier depth has expanded is probably a poor one.
        if (!known || known->bound == Bound::none) {
            task.depth = std::max(1, task.depth - tuning_.unknown_node_reduction);
        }
        return search_moves(task, known, evaluation);
    }

    /// A forced block costs no depth, and needs neither table nor network.
    Score search_blocks(Task task) {
        widen_near(task.ply);
        Score best = loss_in(task.ply + 2);
        for (const Cell block : blocks_to_five(board_)) {
            const Score score = search_child(task, block, task.node, task.window,
                                             task.depth + tuning_.forced_block_extension);
            if (score <= best) continue;
            best = score;
            if (task.node == Node::pv) extend_pv(task.ply, block);
            if (score >= task.window.beta) break;
            task.window.alpha = std::max(task.window.alpha, score);
        }
        return best;
    }

    Score search_moves(Task task, const std::optional<TableEntry>& known, Evaluation evaluation) {
        const Score old_alpha = task.window.alpha;
        const Cell first = known ? known->move : task.excluded;
        if (first != Cell::none()) table_.prefetch(board_.key_after(first));
        widen_near(task.ply);

        // 6. Only the replies to a threat need searching, and they are searched more deeply.
        const bool is_restricted = task.ply == 0 && root_moves_;
        const auto [moves, plies_if_ignored] =
            is_restricted ? Defences{*root_moves_}
                          : candidates(board_, frames_[task.ply].near, vcf_);
        Progress progress{.extension = extension_of(tuning_, evaluation, plies_if_ignored)};

        // 7. The table's move often cuts off before the network has to rate the others.
        if (!known || first == Cell::none() ||
            !try_move(task, progress, first, singular_extension(task, *known), 0)) {
            if (first != Cell::none()) progress.move_count = 1;
            search_rest(task, progress, moves, first, plies_if_ignored > 0);
        }
        if (stopped_ || task.excluded != Cell::none()) return progress.best_score;
        // Every move near the stones is a foul, but one further off may not be.
        if (progress.move_count == 0 && plies_if_ignored == 0) return evaluation.score;

        const Score score = std::max(progress.best_score, loss_in(task.ply + plies_if_ignored));
        Bound bound = Bound::upper;
        if (score > old_alpha) bound = score >= task.window.beta ? Bound::lower : Bound::exact;
        if (bound != Bound::upper) {
            memory_.learn(
                place_of(task), task.depth, progress.best_move,
                std::span(progress.tried).first(std::min(progress.move_count, remembered_moves)));
        }
        const bool has_move = bound != Bound::upper || progress.first_move_loses;
        const TableEntry entry{delayed(score, -task.ply), evaluation,
                               has_move ? progress.best_move : Cell::none(), task.depth, bound};
        if (!is_restricted) {
            table_.store(board_.key(), entry);
        } else if (has_move) {
            restricted_root_ = entry;
        }
        if (task.ply == 0 && is_loss(score)) choose(progress.best_move, score);
        return score;
    }

    /// Makes a move the root's choice although it did not reach alpha.
    void choose(Cell move, Score score) {
        frames_[0].pv.assign(1, move);
        pv_score_ = score;
    }

    void search_rest(Task& task, Progress& progress, const CellSet& moves, Cell first,
                     bool is_threatened) {
        if (moves.empty()) return;
        evaluator_.catch_up(board_);
        const CellList list = moves.list();
        MovePicker picker = memory_.picker(place_of(task), list, evaluator_);
        const CellSet delays =
            is_threatened ? board_.cells_making(board_.side_to_move(), Threat::four) : CellSet{};
        const Depth node_reduction = (first != Cell::none() ? tuning_.table_move_reduction : 0) +
                                     (is_threatened ? tuning_.defence_reduction : 0);
        // The network cannot compare caro's two blocks, as it is never shown a four to answer.
        const bool must_block = board_.can_make(opponent(board_.side_to_move()), Threat::five);
        // Picking one move ahead gives its table entry time to arrive.
        const auto pick = [&] {
            const std::optional<RatedMove> move = picker.next();
            if (move) table_.prefetch(board_.key_after(move->cell));
            return move;
        };
        for (std::optional<RatedMove> ahead = pick(); ahead;) {
            const std::optional<RatedMove> move = std::exchange(ahead, pick());
            if (move->cell == first || !board_.is_legal(move->cell)) continue;
            const bool may_prune = !is_loss(progress.best_score) && !must_block;
            if (may_prune &&
                is_too_late(tuning_, task, is_threatened, progress.move_count, move->gap)) {
                if (task.ply == 0) ++surviving_root_moves_;
                return;
            }
            const Depth reduction =
                progress.move_count == 0
                    ? 0
                    : reduction_of(tuning_, task, progress.move_count, move->gap) + node_reduction +
                          (delays.contains(move->cell) ? tuning_.delay_reduction : 0);
            if (try_move(task, progress, move->cell, 0, reduction)) return;
        }
    }

    /// Searches one move, and says whether the node is done.
    bool try_move(Task& task, Progress& progress, Cell move, Depth extension, Depth reduction) {
        const Depth depth = task.depth - one_ply + progress.extension + extension;
        if (progress.move_count < remembered_moves) progress.tried[progress.move_count] = move;
        const Window probe = Window::above(task.window.alpha);
        const bool is_first = progress.move_count++ == 0;
        Score score = infinite_score;
        if (reduction > 0) score = search_child(task, move, Node::probe, probe, depth - reduction);
        if (score > probe.alpha && (task.node != Node::pv || !is_first) &&
            (reduction <= 0 || (depth > 0 && !is_win(score)))) {
            score = search_child(task, move, Node::probe, probe, depth);
        }
        if (task.node == Node::pv && (is_first || (score > probe.alpha && !is_win(score)))) {
            score = search_child(task, move, Node::pv, task.window, depth);
        }
        if (stopped_) return true;

        if (task.ply == 0 && !is_loss(score)) ++surviving_root_moves_;
        if (is_first) progress.first_move_loses = is_loss(score);
        if (score <= progress.best_score) return false;
        progress.best_score = score;
        progress.best_move = move;
        if (is_win(score)) memory_.learn_win(task.ply, move);
        if (score <= task.window.alpha) {
            // If the search stops now, anything is better than a move that is known to lose.
            if (task.ply == 0 && progress.first_move_loses && !is_loss(score)) choose(move, score);
            return false;
        }
        if (task.node == Node::pv) extend_pv(task.ply, move);
        if (task.ply == 0) pv_score_ = score;
        if (score >= task.window.beta) return true;
        task.window.alpha = score;
        return false;
    }

    Score search_child(const Task& task, Cell move, Node node, Window window, Depth depth) {
        table_.prefetch(board_.key_after(move));
        frames_[task.ply + 1].last_move = move;
        const TrialMove trial(board_, move);
        return -search({node, -window, depth, task.ply + 1});
    }

    /// Extends the table's move if a shallow search finds no other that comes near it.
    Depth singular_extension(const Task& task, const TableEntry& known) {
        if (task.ply == 0 || task.depth < tuning_.singular_depth || known.bound == Bound::upper ||
            known.depth < task.depth - 3 * one_ply) {
            return 0;
        }
        const Score bar = std::max(
            known.score - task.depth * tuning_.singular_margin_16ths_per_ply / (16 * one_ply),
            -max_evaluation);
        const Task others{Node::probe, Window::above(bar - 1), task.depth / 2, task.ply,
                          known.move};
        return search_moves(others, std::nullopt, known.evaluation) < bar
                   ? tuning_.singular_extension
                   : 0;
    }

    /// A searched score is better than the evaluation, if its bound points away from that.
    [[nodiscard]] static Score best_estimate(const TableEntry& entry) {
        const Score evaluation = entry.evaluation.score;
        const Bound telling = entry.score > evaluation ? Bound::lower : Bound::upper;
        return entry.bound == telling || entry.bound == Bound::exact ? entry.score : evaluation;
    }

    [[nodiscard]] MoveMemory::Place place_of(const Task& task) const {
        return {task.ply, board_.side_to_move(), frames_[task.ply].last_move,
                frames_[std::max(task.ply - 1, 0)].last_move};
    }

    [[nodiscard]] static bool settles(const TableEntry& entry, const Task& task) {
        const Bound needed = entry.score >= task.window.beta ? Bound::lower : Bound::upper;
        return entry.depth + Table::depth_step > task.depth &&
               (entry.bound == needed || entry.bound == Bound::exact);
    }

    Evaluation evaluate() {
        evaluator_.catch_up(board_);
        Evaluation evaluation = evaluator_.evaluation();
        if (seed_ == 0) return evaluation;
        constexpr Score max_noise = 8;
        const auto noise = static_cast<Score>(scramble(board_.key() ^ seed_) % (2 * max_noise + 1));
        evaluation.score += noise - max_noise;
        return evaluation;
    }

    /// Only a node with children needs its `near`.
    void widen_near(int ply) {
        if (ply == 0) return;
        frames_[ply].near = frames_[ply - 1].near | neighbourhoods[frames_[ply].last_move.index()];
    }

    void extend_pv(int ply, Cell move) {
        Variation& pv = frames_[ply].pv;
        pv.assign(1, move);
        pv.insert(pv.end(), frames_[ply + 1].pv.begin(), frames_[ply + 1].pv.end());
    }

    ThreatBoard<rule>& board_;
    Evaluator& evaluator_;
    Table& table_;
    Budget& budget_;
    const Tuning& tuning_;
    MoveMemory memory_;
    std::uint64_t seed_;
    Role role_;
    VcfSolver<rule> vcf_;
    std::optional<CellSet> root_moves_;
    /// Stays out of the table, since it is true only of those moves.
    std::optional<TableEntry> restricted_root_;
    std::array<Frame, max_ply + 1> frames_;
    std::uint64_t unbooked_nodes_ = 0;
    bool stopped_ = false;
    Score pv_score_ = draw_score;
    int surviving_root_moves_ = 0;
};

}  // namespace pentad
