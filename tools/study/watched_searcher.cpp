#include "tools/study/watched_searcher.h"

#include <utility>

#include "tools/cli/time_limit.h"

namespace pentad {
namespace {

constexpr Milliseconds tick{100};

}  // namespace

WatchedSearcher::WatchedSearcher(const Effort& effort)
    : searcher_(effort, stop_.get_token()), ticker_([this](const std::stop_token& done) {
          while (sleep_until(Clock::now() + tick, done)) redraw();
      }) {}

void WatchedSearcher::show(std::string status) {
    const std::scoped_lock lock(mutex_);
    status_ = std::move(status);
}

void WatchedSearcher::redraw() {
    const std::scoped_lock lock(mutex_);
    bar_.update(static_cast<std::uint64_t>(100 * searcher_.spent()), status_);
}

void add_nodes_option(Options& options, std::optional<std::uint64_t>& nodes) {
    constexpr std::uint64_t max_nodes = 1'000'000'000'000'000;
    options.add_number("nodes", nodes, 1, max_nodes,
                       "nodes in all, in place of --time; one thread then repeats its result");
}

}  // namespace pentad
