#include "engine/search/worker.h"

#include "engine/search/alpha_beta.h"
#include "engine/search/attack_guide.h"
#include "engine/threat/vct.h"

namespace pentad {
namespace {

constexpr VcfEffort root_vcf{.exhaustive = true, .budget = 2000};
constexpr std::uint64_t vct_256ths_of_nodes = 5;

/// Iterative deepening on one position.
template <Rule rule>
class Deepening {
public:
    /// Only the leading thread has a `solver_table`.
    Deepening(const SearchJob& job, Evaluator& evaluator, VctTable* solver_table,
              const Reporter& reporter)
        : job_(job),
          evaluator_(evaluator),
          solver_table_(solver_table),
          reporter_(reporter),
          board_(job.position),
          search_(board_, evaluator, job, solver_table != nullptr ? Role::leader : Role::helper) {}

    Report run(int first_depth, int depth_step) {
        std::optional<CellSet> allowed = job_.budget.limits().moves;
        if (!allowed && job_.budget.limits().needs_score && board_.stone_count() == 0) {
            allowed = board_.empty_cells();
        }
        if (!(allowed ? answer_among(*allowed) : answer_at_once())) deepen(first_depth, depth_step);
        if (is_forced(report_.score)) complete_line();
        return report_;
    }

private:
    void deepen(int first_depth, int depth_step) {
        const int last_depth =
            std::clamp(job_.budget.limits().depth.value_or(max_search_depth), 1, max_search_depth);
        for (int depth = first_depth; depth <= last_depth; depth += depth_step) {
            if (solver_table_ != nullptr && !job_.budget.limits().moves && solve_by_threats())
                break;
            const Report previous = report_;
            search_to(depth);
            search_.settle();
            if (search_.is_stopped() || is_forced(report_.score) || depth == last_depth) break;
            if (solver_table_ != nullptr && should_stop(previous)) break;
            if (reporter_) reporter_(stamped());
        }
    }

    /// Handles the positions that need no search, and otherwise leaves a move to fall back on.
    bool answer_at_once() {
        const Color mover = board_.side_to_move();
        if (const Cell centre = board_.size().centre();
            board_.stone_count() == 0 && board_.is_free(centre)) {
            return conclude(draw_score, {centre});
        }
        if (const Fives own = board_.fives(mover); own.any())
            return conclude(win_in(1), {own.first});
        if (take_known_win()) return true;
        const auto [moves, plies_if_ignored] = candidates(board_, cells_near_stones(board_), vcf_);
        if (const std::optional<Cell> move = favourite(moves)) {
            report_.score = evaluator_.score();
            report_.pv = {*move};
            return false;
        }
        // No move helps. It still takes away one threat, and commits a foul only if it must.
        const Threat threat = plies_if_ignored == 2 ? Threat::five : Threat::four;
        std::optional<Cell> move = favourite(board_.cells_making(opponent(mover), threat));
        if (!move) move = favourite(board_.empty_cells());
        if (!move) return conclude(loss_in(1), {board_.empty_cells().list().front()});
        return conclude(plies_if_ignored > 0 ? loss_in(plies_if_ignored) : evaluator_.score(),
                        {*move});
    }

    /// Takes the shortest win at hand, so that the game keeps to the length that was announced.
    bool take_known_win() {
        const auto offer = [&](Score score, std::span<const Cell> line) {
            if (score > report_.score) conclude(score, {line.begin(), line.end()});
        };
        if (vcf_.solve(board_) || vcf_.solve(board_, root_vcf)) {
            vcf_.shorten(board_);
            offer(win_in(vcf_.plies()), vcf_.line());
            remember(vcf_.line());
        }
        if (const auto known = job_.table.probe(board_.key()); known && is_win(known->score)) {
            offer(known->score, {&known->move, 1});
        }
        if (solver_table_ != nullptr) {
            if (VctSolver<rule> solver(*solver_table_); solver.is_proved(board_)) {
                if (const auto win = solver.solve(board_, 1)) offer(win_in(win->plies), win->line);
            }
        }
        return is_win(report_.score);
    }

    /// Stores the rest of a VCF, since a solver on a budget might find only a longer one later.
    void remember(std::span<const Cell> fours_and_blocks) {
        if (fours_and_blocks.size() < 2) return;
        const TrialMove four(board_, fours_and_blocks[0]);
        const TrialMove block(board_, fours_and_blocks[1]);
        const std::span rest = fours_and_blocks.subspan(2);
        job_.table.store(board_.key(), {.score = win_in(static_cast<int>(rest.size()) + 2),
                                        .move = rest.front()});
        remember(rest);
    }

    /// As `answer_at_once`, when only some moves may be played.
    bool answer_among(CellSet allowed) {
        allowed &= board_.empty_cells();
        const Color mover = board_.side_to_move();
        const CellSet fives = board_.cells_making(mover, Threat::five);
        if (!(fives & allowed).empty())
            return conclude(win_in(1), {(fives & allowed).list().front()});
        if (fives.empty() && vcf_.solve(board_) && allowed.contains(vcf_.line().front())) {
            return conclude(win_in(vcf_.plies()), {vcf_.line().begin(), vcf_.line().end()});
        }
        const bool must_block = board_.can_make(opponent(mover), Threat::five);
        CellSet moves = allowed;
        if (must_block || fives.empty()) {
            const CellSet useful = allowed & candidates(board_, allowed, vcf_).moves;
            if (favourite(useful)) {
                moves = useful;
            } else if (must_block) {
                return conclude(loss_in(2), {*favourite(allowed)});
            }
        }
        if (board_.stone_count() == 0) moves = most_central(moves);
        search_.restrict_root(moves);
        report_.pv = {*favourite(moves)};
        report_.score = evaluator_.score();
        return false;
    }

    /// The network sees no difference between the cells of an empty board.
    [[nodiscard]] CellSet most_central(const CellSet& moves) const {
        const Cell centre = board_.size().centre();
        CellSet nearest;
        nearest.insert(std::ranges::min(moves.list(), {}, [&](Cell cell) {
            const int dx = cell.x() - centre.x();
            const int dy = cell.y() - centre.y();
            return dx * dx + dy * dy;
        }));
        return nearest;
    }

    /// The legal move that the network likes best.
    std::optional<Cell> favourite(const CellSet& moves) {
        evaluator_.catch_up(board_);
        const CellList list = moves.list();
        MovePicker picker(list, evaluator_);
        while (const std::optional<RatedMove> move = picker.next()) {
            if (board_.is_legal(move->cell)) return move->cell;
        }
        return std::nullopt;
    }

    bool conclude(Score score, std::vector<Cell> line) {
        report_.depth = std::max(report_.depth, 1);
        report_.score = score;
        report_.pv = std::move(line);
        return true;
    }

    /// Gives the VCT solver its share of the nodes so far.
    bool solve_by_threats() {
        VctSolver<rule> solver(*solver_table_);
        const std::uint64_t share = job_.budget.nodes() * vct_256ths_of_nodes / 256 + 1;
        const AttackGuide<rule> guide{board_, evaluator_};
        constexpr std::uint64_t slice = 512;
        while (solver_nodes_ < share && !search_.is_stopped() && !solver.is_refuted(board_)) {
            const std::uint64_t before = solver.nodes();
            auto win =
                solver.solve(board_, std::min(slice, share - solver_nodes_), std::cref(guide));
            solver_nodes_ += solver.nodes() - before;
            search_.settle(solver.nodes() - before);
            if (win) return conclude(win_in(win->plies), std::move(win->line));
        }
        return false;
    }

    /// Searches in a narrow window around the last score, and widens it until the score fits.
    void search_to(int depth) {
        constexpr Window widest;
        constexpr int first_narrow_depth = 4;
        Score margin = job_.tuning.aspiration_window +
                       std::abs(report_.score) * job_.tuning.aspiration_64ths_of_score / 64;
        Window window;
        if (depth >= first_narrow_depth) {
            window = {std::max(report_.score - margin, widest.alpha),
                      std::min(report_.score + margin, widest.beta)};
        }
        while (true) {
            const Score score = search_.search_root(window, depth * one_ply);
            if (!search_.pv().empty()) {
                report_.depth = depth;
                report_.score = search_.pv_score();
                report_.pv.assign(search_.pv().begin(), search_.pv().end());
            }
            if (search_.is_stopped() || is_forced(score)) return;
            margin *= 2;
            if (score <= window.alpha) {
                window.alpha = std::max(score - margin, widest.alpha);
            } else if (score >= window.beta) {
                window.beta = std::min(score + margin, widest.beta);
            } else {
                return;
            }
        }
    }

    /// On a clock, thinks longer while the best move changes or the score falls.
    bool should_stop(const Report& previous) {
        const std::optional<TimePlan>& plan = job_.budget.plan();
        // A follow-up is one part of a longer work, and its caller shares out the time.
        if (!plan || job_.budget.limits().is_follow_up) return false;
        if (search_.has_one_choice()) return true;
        stable_depths_ = report_.move() == previous.move() ? stable_depths_ + 1 : 0;
        constexpr Score worrying_fall = 30;
        const int percent = std::max(50, 130 - 12 * stable_depths_) +
                            (report_.score < previous.score - worrying_fall ? 50 : 0);
        return job_.budget.elapsed() >= plan->target / 100 * percent;
    }

    /// Follows a proof through the forced blocks and the table, as far as it is stored.
    void complete_line() {
        std::vector<Cell>& line = report_.pv;
        std::size_t played = 0;
        for (; std::ssize(line) < plies_to_five(report_.score); ++played) {
            const bool has_ended = board_.can_make(board_.side_to_move(), Threat::five);
            board_.play(line[played]);
            if (played + 1 < line.size()) continue;
            const Cell move = proven_move();
            if (move == Cell::none() || has_ended) {
                board_.undo();
                break;
            }
            line.push_back(move);
        }
        for (; played > 0; --played) board_.undo();
    }

    Cell proven_move() {
        const Color mover = board_.side_to_move();
        if (const Fives own = board_.fives(mover); own.any()) return own.first;
        if (const Fives other = board_.fives(opponent(mover)); other.any()) {
            const Blocks blocks = blocks_to_five(board_);
            if (!blocks.empty()) return blocks.front();
            return board_.is_legal(other.first) ? other.first : Cell::none();
        }
        if (vcf_.solve(board_)) return vcf_.line().front();
        const auto known = job_.table.probe(board_.key());
        return known && is_forced(known->score) ? known->move : Cell::none();
    }

    const Report& stamped() {
        report_.nodes = job_.budget.nodes();
        report_.time = job_.budget.elapsed();
        return report_;
    }

    const SearchJob& job_;
    Evaluator& evaluator_;
    VctTable* solver_table_;
    const Reporter& reporter_;
    ThreatBoard<rule> board_;
    AlphaBeta<rule> search_;
    VcfSolver<rule> vcf_;
    Report report_;
    std::uint64_t solver_nodes_ = 0;
    int stable_depths_ = 0;
};

}  // namespace

Worker::Worker(int index, const Kernels& kernels)
    : index_(index),
      evaluator_(kernels),
      solver_table_(index == 0 ? std::make_unique<VctTable>(solver_entries) : nullptr) {}

Report Worker::run(const SearchJob& job, const Reporter& reporter) {
    evaluator_.use(job.network);
    // Every other helper skips the odd depths, so that the threads do not move in step.
    const int depth_step = 1 + index_ % 2;
    return with_rule(job.position.rule(), [&]<Rule rule>() {
        return Deepening<rule>(job, evaluator_, solver_table_.get(), reporter)
            .run(depth_step, depth_step);
    });
}

void Worker::new_game() {
    if (solver_table_) solver_table_->clear();
}

}  // namespace pentad
