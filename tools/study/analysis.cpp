#include "tools/study/analysis.h"

#include <algorithm>
#include <span>
#include <stdexcept>

#include <fmt/core.h>

#include "engine/core/legal_cells.h"
#include "protocol/files/move_string.h"
#include "tools/explain/shapes.h"

namespace pentad {
namespace {

// For each side's threats. The bound lets a long analysis that is stopped early have its lines.
constexpr double max_threat_share = 0.1;
constexpr Milliseconds max_threat_time{500};

CellSet cells_named(const Position& position, std::span<const std::string> lists,
                    std::string_view option) {
    CellSet cells;
    for (const std::string& list : lists) {
        try {
            const Position named = parse_move_string(list, position.size());
            for (const Stone stone : named.stones()) cells.insert(stone.cell);
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(fmt::format("--{}: {}", option, error.what()));
        }
    }
    return cells;
}

void require_legal(const Position& position, Cell cell) {
    const std::string name = cell_name(cell, position.size());
    if (!position.is_free(cell)) {
        throw std::invalid_argument(fmt::format("--only: {} is already taken", name));
    }
    if (const std::optional<Foul> foul = position.foul({cell, position.side_to_move()})) {
        throw std::invalid_argument(fmt::format("--only: {} is forbidden: black may not make {}",
                                                name, description_of(*foul)));
    }
}

/// Empty if every legal move is wanted, since the engine's solver serves only such a search.
std::optional<CellSet> moves_wanted(const Position& position, const AnalysisRequest& request) {
    const CellSet legal = legal_cells(position);
    CellSet moves = request.only.empty() ? legal : cells_named(position, request.only, "only");
    (moves - legal).for_each([&](Cell cell) { require_legal(position, cell); });
    moves -= cells_named(position, request.excluded, "exclude");
    if (moves.empty()) throw std::invalid_argument("there is no legal move left to consider");
    return moves == legal ? std::nullopt : std::optional(moves);
}

/// Ranks a win that the search for threats found and the search for lines did not.
void add_win(std::vector<Report>& lines, const Report& win) {
    const auto same = std::ranges::find(lines, win.move(), &Report::move);
    Report& replaced = same == lines.end() ? lines.back() : *same;
    if (replaced.score < win.score) replaced = win;
    std::ranges::stable_sort(lines, std::greater{}, &Report::score);
}

}  // namespace

Analysis analyze(const Position& position, const AnalysisRequest& request, Searcher& searcher,
                 const LinesReporter& reporter) {
    const std::optional<CellSet> moves = moves_wanted(position, request);
    const Color mover = position.side_to_move();
    const double threat_share = std::min(max_threat_share, searcher.share_of(max_threat_time));
    const Report after_pass =
        searcher.best_move(with_turn(position, opponent(mover)), threat_share);
    Report own = searcher.best_move(position, threat_share);

    Analysis analysis{.position = position,
                      .lines = searcher.best_lines(position, request.lines, moves, reporter),
                      .is_restricted = moves.has_value()};
    if (is_win(own.score) && (!moves || moves->contains(own.move()))) add_win(analysis.lines, own);
    if (analysis.lines.front().score >= own.score) own = analysis.lines.front();

    analysis.threats = threats_of(position, mover, own);
    for (Menace& threat : threats_of(position, opponent(mover), after_pass)) {
        analysis.threats.push_back(std::move(threat));
    }
    if (const auto points = forbidden_points(position)) analysis.threats.push_back(*points);
    analysis.was_stopped = searcher.is_stopped();
    analysis.nodes = searcher.nodes();
    analysis.time = searcher.elapsed();
    return analysis;
}

}  // namespace pentad
