#pragma once

#include <stop_token>

#include "tools/cli/watch.h"
#include "tools/study/searcher.h"

namespace pentad {

/// A searcher that a person waits for.
class WatchedSearcher {
public:
    explicit WatchedSearcher(const Effort& effort) : searcher_(effort, stop_.get_token()) {}

    [[nodiscard]] Searcher& searcher() { return searcher_; }
    [[nodiscard]] Watch& watch() { return watch_; }

private:
    std::stop_source stop_;
    Searcher searcher_;
    Watch watch_{stop_, [this] { return searcher_.spent(); }};
};

}  // namespace pentad
