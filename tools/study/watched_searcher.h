#pragma once

#include <mutex>
#include <stop_token>
#include <string>
#include <thread>

#include "tools/cli/interrupt.h"
#include "tools/cli/options.h"
#include "tools/cli/progress_bar.h"
#include "tools/study/searcher.h"

namespace pentad {

/// A searcher that a person waits for: a terminal shows its progress, and Ctrl-C stops it.
class WatchedSearcher {
public:
    explicit WatchedSearcher(const Effort& effort);

    [[nodiscard]] Searcher& searcher() { return searcher_; }
    /// Sets the words beside the bar.
    void show(std::string status);

private:
    void redraw();

    std::stop_source stop_;
    InterruptGuard interrupt_{stop_};
    Searcher searcher_;
    ProgressBar bar_{100, "%"};
    std::mutex mutex_;
    std::string status_;
    /// Keeps the bar moving through a long search.
    std::jthread ticker_;
};

/// Adds --nodes, for an `Effort`.
void add_nodes_option(Options& options, std::optional<std::uint64_t>& nodes);

}  // namespace pentad
