#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/eval/evaluator.h"
#include "engine/search/job.h"
#include "engine/search/move_picker.h"
#include "engine/search/tuning.h"
#include "engine/threat/candidates.h"
#include "engine/threat/vcf.h"

namespace pentad {

/// Windows lie within these bounds, so any win fails high and any loss fails low. Pruning returns
/// only evaluations, and skips moves only once one does not lose: every forced score is a proof.
struct Window {
    Score alpha = -max_evaluation - 1;
    Score beta = max_evaluation + 1;

    [[nodiscard]] constexpr Window operator-() const { return {-beta, -alpha}; }
    [[nodiscard]] static constexpr Window above(Score score) { return {score, score + 1}; }
};

/// What a node is expected to do: give an exact score, fail high, or fail low.
enum class Node : std::uint8_t { pv, cut, all };

/// One thread's principal variation search.
template <Rule rule>
class AlphaBeta {
public:
    static constexpr int max_ply = 120;
    using Variation = BoundedList<Cell, max_ply + 1>;

    AlphaBeta(ThreatBoard<rule>& board, Evaluator& evaluator, const SearchJob& job, Role role)
        : board_(board),
          evaluator_(evaluator),
          table_(job.table),
          budget_(job.budget),
          seed_(job.seed),
          role_(role) {
        frames_[0].near = cells_near_stones(board);
    }

    /// Searches a root at which the side to move cannot make five. The
    /// score means nothing once `is_stopped`.
    [[nodiscard]] Score search_root(Window window, Depth depth) {
        surviving_root_moves_ = 0;
        frames_[0].pv.clear();
        return search_moves({Node::pv, window, depth, 0}, table_.probe(board_.key()), evaluate());
    }

    /// Empty unless the last call found a move above alpha, or proved a loss.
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

    struct Task {
        Node node;
        Window window;
        Depth depth;
        int ply;
        /// Set while testing whether that move is the only good one.
        Cell excluded = Cell::none();
    };

    struct Frame {
        CellSet near;
        Variation pv;
        /// The last move that won at this ply. It often refutes the next defence as well.
        Cell winner = Cell::none();
    };

    /// The state of a node's move loop.
    struct Progress {
        Score best_score = -infinite_score;
        Cell best_move = Cell::none();
        int move_count = 0;
        Depth extension = 0;
    };

    Score search(Task task) {
        if (++unbooked_nodes_ >= nodes_between_checks) settle();
        const int ply = task.ply;
        frames_[ply].pv.clear();
        if (stopped_) return draw_score;

        // 1. Fives. The side to move has none, since its opponent always blocks.
        if (board_.is_full()) return draw_score;
        if (ply >= max_ply) return evaluate();
        if (board_.can_make(opponent(board_.side_to_move()), Threat::five))
            return search_blocks(task);

        // 2. The table: a proof settles any node, a bound only one off the principal variation.
        const std::optional<TableEntry> known = table_.probe(board_.key());
        if (known &&
            (is_forced(known->score) || (task.node != Node::pv && settles(*known, task)))) {
            return from_here(known->score, ply);
        }

        // 3. A win by fours, on the first visit. The network then sees only unsolved positions.
        if (!known && vcf_.solve(board_)) {
            const Score score = win_in(vcf_.plies());
            table_.store(board_.key(), {.score = score, .move = vcf_.line().front()});
            return from_here(score, ply);
        }

        // 4. Leaves, and nodes so far outside the window that they may be treated as such.
        const Score evaluation = known ? known->evaluation : evaluate();
        Score estimate = evaluation;
        if (known && known->bound != Bound::none &&
            known->bound != (known->score > evaluation ? Bound::upper : Bound::lower))
            estimate = known->score;
        if (task.depth <= 0 || (task.node != Node::pv && is_futile(task, estimate))) {
            if (!known) table_.store(board_.key(), {.evaluation = evaluation});
            return estimate;
        }

        // 5. A node that no earlier depth has expanded is probably a poor one.
        if (!known || known->bound == Bound::none) {
            task.depth = std::max(1, task.depth - tuning::unknown_node_reduction);
        }
        return search_moves(task, known, evaluation);
    }

    /// A forced block costs no depth, and needs neither table nor network.
    Score search_blocks(Task task) {
        Score best = loss_in(task.ply + 2);
        for (const Cell block : blocks_to_five(board_)) {
            const Score score = search_child(task, block, next(task.node), task.window,
                                             task.depth + tuning::forced_block_extension);
            if (score <= best) continue;
            best = score;
            if (task.node == Node::pv) extend_pv(task.ply, block);
            if (score >= task.window.beta) break;
            task.window.alpha = std::max(task.window.alpha, score);
        }
        return best;
    }

    Score search_moves(Task task, const std::optional<TableEntry>& known, Score evaluation) {
        const Score old_alpha = task.window.alpha;
        Frame& frame = frames_[task.ply];

        // 6. Only the replies to a threat need searching, and they are searched more deeply.
        const auto [moves, plies_if_ignored] = candidates(board_, frame.near, vcf_);
        Progress progress{.best_score = loss_in(task.ply + std::max(plies_if_ignored, 2))};
        if (plies_if_ignored == 4) progress.extension = tuning::defence_extension;

        // 7. The table's move often cuts off before the network has to rate the others.
        const Cell first = known ? known->move : task.excluded;
        if (!known || first == Cell::none() ||
            !try_move(task, progress, first, singular_extension(task, *known), 0)) {
            if (first != Cell::none()) progress.move_count = 1;
            search_rest(task, progress, moves, first);
        }
        if (stopped_ || task.excluded != Cell::none()) return progress.best_score;

        Bound bound = Bound::upper;
        if (progress.best_score > old_alpha) {
            bound = progress.best_score >= task.window.beta ? Bound::lower : Bound::exact;
        }
        const bool has_move = bound != Bound::upper || is_loss(progress.best_score);
        table_.store(board_.key(),
                     {from_here(progress.best_score, -task.ply), evaluation,
                      has_move ? progress.best_move : Cell::none(), task.depth, bound});
        if (task.ply == 0 && is_loss(progress.best_score) && progress.best_move != Cell::none()) {
            frame.pv.assign(1, progress.best_move);
            pv_score_ = progress.best_score;
        }
        return progress.best_score;
    }

    void search_rest(Task& task, Progress& progress, const CellSet& moves, Cell first) {
        if (moves.empty()) return;
        evaluator_.catch_up(board_);
        const CellList list = moves.list();
        MovePicker picker(list, evaluator_);
        if (const Cell winner = frames_[task.ply].winner;
            winner != Cell::none() && moves.contains(winner))
            picker.favour(winner, tuning::winner_bonus);
        const int max_moves =
            (tuning::move_count_base + task.depth * tuning::move_count_per_ply / one_ply) / 16;
        const Logit max_gap = tuning::gap_base + task.depth * tuning::gap_per_ply / one_ply;
        while (const std::optional<RatedMove> move = picker.next()) {
            if (move->cell == first || !board_.is_legal(move->cell)) continue;
            const bool may_prune = !is_loss(progress.best_score);
            if (may_prune && (progress.move_count >= max_moves || move->gap > max_gap)) {
                if (task.ply == 0) ++surviving_root_moves_;
                return;
            }
            const Depth reduction =
                progress.move_count == 0 ? 0 : reduction_of(task, progress.move_count, move->gap);

            if (try_move(task, progress, move->cell, 0, reduction)) return;
        }
    }

    /// Searches one move, and says whether the node is done.
    bool try_move(Task& task, Progress& progress, Cell move, Depth extension, Depth reduction) {
        const Depth depth = task.depth - one_ply + progress.extension + extension;
        const Window probe = Window::above(task.window.alpha);
        const bool is_first = progress.move_count++ == 0;
        Score score = infinite_score;
        if (reduction > 0) score = search_child(task, move, Node::cut, probe, depth - reduction);
        if (score > probe.alpha && (task.node != Node::pv || !is_first) &&
            (reduction <= 0 || (depth > 0 && !is_win(score)))) {
            score = search_child(task, move, task.node == Node::cut ? Node::all : Node::cut, probe,
                                 depth);
        }
        if (task.node == Node::pv && (is_first || score > probe.alpha)) {
            score = search_child(task, move, Node::pv, task.window, depth);
        }
        if (stopped_) return true;

        if (task.ply == 0 && !is_loss(score)) ++surviving_root_moves_;
        if (score <= progress.best_score && progress.best_move != Cell::none()) return false;
        progress.best_score = std::max(progress.best_score, score);
        progress.best_move = move;
        if (is_win(score)) frames_[task.ply].winner = move;
        if (score <= task.window.alpha) return false;
        if (task.node == Node::pv) extend_pv(task.ply, move);
        if (task.ply == 0) pv_score_ = score;
        if (score >= task.window.beta) return true;
        task.window.alpha = score;
        task.depth = std::max(task.depth - tuning::alpha_reduction, std::min(task.depth, one_ply));
        return false;
    }

    Score search_child(const Task& task, Cell move, Node node, Window window, Depth depth) {
        table_.prefetch(board_.key_after(move));
        frames_[task.ply + 1].near = frames_[task.ply].near | neighbourhoods[move.index()];
        const TrialMove trial(board_, move);
        return -search({node, -window, depth, task.ply + 1});
    }

    /// Extends the table's move if a shallow search finds no other that comes near it.
    Depth singular_extension(const Task& task, const TableEntry& known) {
        if (task.ply == 0 || task.depth < tuning::singular_depth || known.bound == Bound::upper ||
            known.depth < task.depth - 3 * one_ply) {
            return 0;
        }
        const Score bar = std::max(
            known.score - task.depth * tuning::singular_margin / (16 * one_ply), -max_evaluation);
        const Task others{task.node == Node::cut ? Node::cut : Node::all, Window::above(bar - 1),
                          task.depth / 2, task.ply, known.move};
        return search_moves(others, std::nullopt, known.evaluation) < bar
                   ? tuning::singular_extension
                   : 0;
    }

    [[nodiscard]] static Depth reduction_of(const Task& task, int move_count, Logit gap) {
        const int lateness = log2_sixteenths(task.depth / one_ply + 1) *
                             log2_sixteenths(move_count + 1) * tuning::late_move_reduction / 4096;
        Depth reduction = lateness + gap * tuning::gap_reduction / one_logit;
        if (task.node == Node::pv) reduction -= tuning::pv_relief;
        if (task.node == Node::cut) reduction += tuning::cut_node_reduction;
        return reduction;
    }

    /// Exact at powers of two, and linear between them.
    [[nodiscard]] static int log2_sixteenths(int value) {
        const int whole = std::bit_width(static_cast<unsigned>(value)) - 1;
        return 16 * (whole - 1) + (16 * value >> whole);
    }

    [[nodiscard]] static bool is_futile(const Task& task, Score evaluation) {
        const auto margin = [&](Score base, Score per_ply) {
            return base + task.depth * per_ply / one_ply +
                   std::abs(evaluation) * tuning::margin_share / 64;
        };
        return evaluation - margin(tuning::futility_base, tuning::futility_per_ply) >=
                   task.window.beta ||
               (task.depth < tuning::razor_depth &&
                evaluation + margin(tuning::razor_base, tuning::razor_per_ply) <=
                    task.window.alpha);
    }

    [[nodiscard]] static bool settles(const TableEntry& entry, const Task& task) {
        const Bound needed = entry.score >= task.window.beta ? Bound::lower : Bound::upper;
        return entry.depth + Table::depth_step > task.depth &&
               (entry.bound == needed || entry.bound == Bound::exact);
    }

    /// Makes a forced score count that many more plies.
    [[nodiscard]] static Score from_here(Score score, int plies) {
        if (is_win(score)) return score - plies;
        return is_loss(score) ? score + plies : score;
    }

    [[nodiscard]] static Node next(Node node) {
        if (node == Node::pv) return Node::pv;
        return node == Node::cut ? Node::all : Node::cut;
    }

    /// All decisive evaluations are equal, so that the search looks for a proof instead of a higher
    /// one.
    Score evaluate() {
        evaluator_.catch_up(board_);
        const Score score =
            std::clamp(evaluator_.score(), -tuning::decisive_score, tuning::decisive_score);
        if (seed_ == 0) return score;
        constexpr Score max_noise = 8;
        const auto noise = static_cast<Score>(scramble(board_.key() ^ seed_) % (2 * max_noise + 1));
        return score + noise - max_noise;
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
    std::uint64_t seed_;
    Role role_;
    VcfSolver<rule> vcf_;
    std::array<Frame, max_ply + 1> frames_;
    std::uint64_t unbooked_nodes_ = 0;
    bool stopped_ = false;
    Score pv_score_ = draw_score;
    int surviving_root_moves_ = 0;
};

}  // namespace pentad
