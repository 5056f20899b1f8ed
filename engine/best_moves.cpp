#include "engine/best_moves.h"

#include <algorithm>
#include <stdexcept>

#include "engine/core/legal_cells.h"
#include "engine/search/budget.h"

namespace pentad {
namespace {

CellSet legal_moves(const Position& position, const Limits& limits) {
    CellSet moves = legal_cells(position);
    if (limits.moves) moves &= *limits.moves;
    if (moves.empty()) throw std::invalid_argument("there is no legal move to consider");
    return moves;
}

/// Finds each line as the best among the moves that the lines before it have left.
class Ranking {
public:
    Ranking(Engine& engine, const Position& position, const Limits& limits,
            const std::stop_token& stop)
        : engine_(engine),
          position_(position),
          moves_(legal_moves(position, limits)),
          budget_(limits, position.free_count(), stop),
          stop_(stop) {}

    /// Says whether the budget lasted. If not, the lines that it did not reach stay as they were.
    bool deepen(std::size_t count, int depth) {
        std::vector<Report> fresh;
        CellSet left = moves_;
        const auto add = [&](const Report& line) {
            if (fresh.size() == count || !left.contains(line.move())) return;
            left.erase(line.move());
            fresh.push_back(line);
        };
        for (const Report& line : lines_) {
            if (is_win(line.score)) add(line);
        }
        bool has_budget = true;
        // The first pass is completed whatever it costs, so that every line has a move.
        while (fresh.size() < count && !left.empty() && (has_budget || lines_.empty())) {
            const Report line = search(left, depth);
            has_budget = budget_.spend(line.nodes);
            if (has_budget || is_win(line.score) || lines_.empty()) add(line);
        }
        std::ranges::for_each(lines_, add);
        std::ranges::stable_sort(fresh, std::greater{}, &Report::score);
        lines_ = std::move(fresh);
        for (Report& line : lines_) {
            line.nodes = budget_.nodes();
            line.time = budget_.elapsed();
        }
        return has_budget;
    }

    [[nodiscard]] const std::vector<Report>& lines() const { return lines_; }

private:
    Report search(const CellSet& moves, int depth) {
        Limits limits = budget_.limits();
        limits.depth = depth;
        limits.needs_score = true;
        limits.is_follow_up |= std::exchange(has_searched_, true);
        if (limits.nodes) *limits.nodes -= std::min(*limits.nodes, budget_.nodes());
        // Only an unrestricted search has the VCT solver.
        if (moves != moves_) limits.moves = moves;
        Report line = engine_.think(position_, limits, {}, stop_);
        if (!is_forced(line.score)) line.depth = std::max(line.depth, 1);
        return line;
    }

    Engine& engine_;
    const Position& position_;
    CellSet moves_;
    Budget budget_;
    std::stop_token stop_;
    std::vector<Report> lines_;
    bool has_searched_ = false;
};

}  // namespace

std::vector<Report> best_moves(Engine& engine, const Position& position, int count,
                               const Limits& limits, const LinesReporter& reporter,
                               const std::stop_token& stop) {
    Ranking ranking(engine, position, limits, stop);
    const int last_depth = std::clamp(limits.depth.value_or(max_search_depth), 1, max_search_depth);
    for (int depth = 1; depth <= last_depth; ++depth) {
        const bool has_budget = ranking.deepen(std::max(count, 1), depth);
        if (reporter) reporter(ranking.lines());
        if (!has_budget || std::ranges::all_of(ranking.lines(), is_forced, &Report::score)) break;
    }
    return ranking.lines();
}

}  // namespace pentad
