#include "protocol/server/yixin_search.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "engine/core/legal_cells.h"

namespace pentad::server {
namespace {

Report nearest_line(Score target, Engine& engine, const Position& position, const Limits& limits,
                    const Reporter& reporter, const std::stop_token& stop) {
    Report nearest;
    const auto choose = [&](std::span<const Report> lines) {
        nearest = std::ranges::min(
            lines, {}, [&](const Report& line) { return std::abs(line.score - target); });
        if (reporter) reporter(nearest);
    };
    std::ignore = best_moves(engine, position, max_board_area, limits, choose, stop);
    return nearest;
}

}  // namespace

std::optional<CellSet> unblocked_moves(const Position& position, const CellSet& blocked) {
    const CellSet legal = legal_cells(position);
    if ((legal & blocked).empty()) return std::nullopt;
    return legal - blocked;
}

std::vector<Cell> run_analysis(command::RankMoves rank, Engine& engine, const Position& position,
                               const Limits& limits, const LinesReporter& reporter,
                               const std::stop_token& stop) {
    return {best_moves(engine, position, rank.count, limits, reporter, stop).front().move()};
}

std::vector<Cell> run_analysis(command::Balance balance, Engine& engine, const Position& position,
                               const Limits& limits, const LinesReporter& reporter,
                               const std::stop_token& stop) {
    const auto show = [&](const Report& line) { reporter({&line, 1}); };
    if (!balance.includes_reply) {
        return {nearest_line(balance.target, engine, position, limits, show, stop).move()};
    }

    // The reply corrects what the first move misses, so it gets nearly all the effort.
    constexpr int glance_depth = 2;
    Limits glance = limits;
    glance.depth = glance_depth;
    const Report first = nearest_line(balance.target, engine, position, glance, {}, stop);
    Position next = position;
    next.play(first.move());
    if (next.outcome() || legal_cells(next).empty()) {
        show(first);
        return {first.move()};
    }

    Limits rest = limits;
    rest.moves.reset();
    rest.is_follow_up = true;
    const auto show_pair = [&](const Report& line) { show(preceded_by(first.move(), line)); };
    return {first.move(),
            nearest_line(-balance.target, engine, next, rest, show_pair, stop).move()};
}

}  // namespace pentad::server
