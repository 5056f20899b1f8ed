#include "engine/proof/solve.h"

#include <algorithm>
#include <memory>

#include "engine/proof/prover.h"

namespace pentad {
namespace {

/// Asks the adviser until it names a winner, and then has that proved.
template <Rule rule>
class Solver {
public:
    Solver(const Position& position, const SolveSettings& settings)
        : settings_(settings),
          position_(position),
          board_(position),
          table_(std::min(settings.memory / 8 / VctTable::bytes_per_entry, max_solver_entries)),
          adviser_(board_, position_, engine_, table_, settings.stop) {
        engine_.set_threads(settings.threads);
        engine_.set_memory_limit(settings.memory * 3 / 8);
    }

    Solution run() {
        Solution solution;
        const bool has_five = board_.can_make(board_.side_to_move(), Threat::five);
        std::uint64_t nodes = first_nodes;
        do {
            const Report report = has_five ? adviser_.search(nodes) : adviser_.advise(nodes);
            if (is_forced(report.score) || report.depth >= solution.report.depth) {
                solution.report = report;
                if (settings_.reporter) settings_.reporter(report);
            }
            if (is_forced(report.score) && prove(solution, std::max(4 * nodes, least_patience)))
                break;
            // A search that has nothing left to look at returns early, however much it is offered.
            nodes = std::min(2 * nodes, std::max(first_nodes, 2 * adviser_.nodes()));
        } while (may_go_on() && !is_exhausted(solution.report));
        if (solution.ending == Solution::Ending::stopped && may_go_on())
            solution.ending = Solution::Ending::exhausted;
        if (!solution.proof && is_out_of_memory())
            solution.ending = Solution::Ending::out_of_memory;
        solution.report.nodes = adviser_.nodes();
        solution.report.time = Clock::now() - start_;
        return solution;
    }

private:
    static constexpr std::uint64_t max_solver_entries = std::uint64_t{1} << 20U;
    static constexpr std::uint64_t first_nodes = 4000;
    static constexpr std::uint64_t least_patience = 4'000'000;
    static constexpr std::uint64_t least_shrinking_nodes = 1'500'000;

    /// Says whether the work is over.
    bool prove(Solution& solution, std::uint64_t patience) {
        const Color mover = position_.side_to_move();
        const Color winner = is_win(solution.report.score) ? mover : opponent(mover);
        if (!prover_ || proof_.winner != winner) {
            proof_ = {position_, winner};
            prover_.emplace(
                board_, adviser_, proof_, [this] { return may_go_on(); }, settings_.stop);
        }
        std::optional<ProofBranch> whole = prover_->prove(patience);
        if (!whole) return false;
        if (settings_.shrinks || whole->size > max_proof_moves) whole = shrunk(*whole);
        if (whole->size > max_proof_moves) {
            solution.ending = Solution::Ending::proof_too_large;
            return true;
        }
        proof_.root = whole->turn;
        const int plies = std::min(whole->plies, position_.free_count());
        solution.ending = Solution::Ending::proved;
        solution.report.score = winner == mover ? win_in(plies) : loss_in(plies);
        if (std::vector<Cell> line = main_line(); !line.empty())
            solution.report.pv = std::move(line);
        solution.proof_size = whole->size;
        solution.proof = std::move(proof_);
        return true;
    }

    /// What a pass of shrinking has gained counts only once the pass has ended.
    ProofBranch shrunk(const ProofBranch& whole) {
        const std::uint64_t last_node =
            adviser_.nodes() + std::max(adviser_.nodes(), least_shrinking_nodes);
        const Clock::time_point now = Clock::now();
        return prover_->shrink(whole, [=, this] {
            return adviser_.nodes() < last_node && may_go_on() &&
                   (!settings_.deadline || Clock::now() < now + (*settings_.deadline - now) / 2);
        });
    }

    [[nodiscard]] std::vector<Cell> main_line() const {
        std::vector<Cell> line;
        for (Turn turn = proof_.root; turn.count > 0 && !proof_.moves[turn.first].is_pass();
             turn = proof_.moves[turn.first].next) {
            line.push_back(proof_.moves[turn.first].cell);
        }
        return line;
    }

    /// Whether asking again would give the same answer: the search has seen to the end of the
    /// game, or has no choice to make.
    [[nodiscard]] bool is_exhausted(const Report& report) {
        const bool is_idle = std::exchange(nodes_before_, adviser_.nodes()) == adviser_.nodes();
        return is_idle || (!is_forced(report.score) && report.depth >= max_search_depth);
    }

    [[nodiscard]] bool is_out_of_memory() const {
        return prover_ && prover_->bytes() > settings_.memory / 2 - other_bytes;
    }

    [[nodiscard]] bool may_go_on() const {
        return !settings_.stop.stop_requested() && !is_out_of_memory() &&
               (!settings_.nodes || adviser_.nodes() < *settings_.nodes);
    }

    /// The adviser's own evaluator and solvers, and the stack.
    static constexpr std::uint64_t other_bytes = std::uint64_t{8} << 20U;

    const SolveSettings& settings_;
    Clock::time_point start_ = Clock::now();
    Position position_;
    ThreatBoard<rule> board_;
    Engine engine_;
    VctTable table_;
    Adviser<rule> adviser_;
    Proof proof_;
    std::optional<Prover<rule>> prover_;
    std::uint64_t nodes_before_ = 0;
};

}  // namespace

Solution solve(const Position& position, const SolveSettings& settings) {
    assert(settings.memory >= SolveSettings::least_memory);
    return with_rule(position.rule(), [&]<Rule rule>() {
        return std::make_unique<Solver<rule>>(position, settings)->run();
    });
}

}  // namespace pentad
