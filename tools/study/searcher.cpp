#include "tools/study/searcher.h"

#include <algorithm>
#include <utility>

#include "tools/cli/time_limit.h"

namespace pentad {
namespace {

constexpr std::uint64_t glance_nodes = 1000;
/// Roughly, on one thread.
constexpr double nodes_per_second = 1e6;

}  // namespace

Searcher::Searcher(const Effort& effort, std::stop_token stop)
    : effort_(effort), stop_(std::move(stop)) {
    engine_.set_threads(effort.threads);
}

double Searcher::spent() const {
    if (effort_.nodes) {
        return std::min(1.0, static_cast<double>(nodes()) / static_cast<double>(*effort_.nodes));
    }
    const std::chrono::duration<double> time = Clock::now() - start_;
    return time < effort_.time ? time / effort_.time : 1;
}

double Searcher::share_of(std::chrono::duration<double> time) const {
    return effort_.nodes ? time.count() * nodes_per_second / static_cast<double>(*effort_.nodes)
                         : time / effort_.time;
}

Milliseconds Searcher::elapsed() const {
    return std::chrono::duration_cast<Milliseconds>(Clock::now() - start_);
}

std::vector<Report> Searcher::spend(double share, std::uint64_t least_nodes, const auto& search) {
    const auto run = [&](std::optional<std::uint64_t> node_limit, const std::stop_token& stop) {
        std::vector<Report> lines = search(
            Limits{.nodes = node_limit, .is_follow_up = nodes() > 0, .needs_score = true}, stop);
        nodes_ += lines.front().nodes;
        return lines;
    };
    share = std::min(share, left());
    std::vector<Report> lines;
    if (share > 0 && effort_.nodes) {
        const auto part = static_cast<std::uint64_t>(share * static_cast<double>(*effort_.nodes));
        lines = run(std::max(part, least_nodes), stop_);
    } else if (share > 0) {
        // The engine's own clock keeps a margin that is longer than many of these searches.
        const std::stop_source alarm;
        const std::stop_callback relay(stop_, [&] { alarm.request_stop(); });
        const auto time = std::chrono::duration_cast<Clock::duration>(share * effort_.time);
        const TimeLimit limit(alarm, Clock::now() + time);
        lines = run(std::nullopt, alarm.get_token());
    }
    const bool is_enough =
        !lines.empty() && (is_forced(lines.back().score) || lines.back().nodes >= least_nodes);
    return is_enough ? lines : run(least_nodes, {});
}

Report Searcher::best_move(const Position& position, double share,
                           const std::optional<CellSet>& moves) {
    const auto search = [&](Limits limits, const std::stop_token& stop) {
        limits.moves = moves;
        return std::vector{engine_.think(position, limits, {}, stop)};
    };
    return spend(share, glance_nodes, search).front();
}

std::vector<Report> Searcher::best_lines(const Position& position, int count,
                                         const std::optional<CellSet>& moves,
                                         const LinesReporter& reporter) {
    return spend(1, glance_nodes * count, [&](Limits limits, const std::stop_token& stop) {
        limits.moves = moves;
        return best_moves(engine_, position, count, limits, reporter, stop);
    });
}

}  // namespace pentad
