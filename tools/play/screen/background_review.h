#pragma once

#include <future>
#include <optional>
#include <stop_token>
#include <string>

#include "tools/play/review_order.h"

namespace pentad::play {

/// One review, on a thread of its own.
class BackgroundReview {
public:
    explicit BackgroundReview(ReviewOrder order);
    BackgroundReview(const BackgroundReview&) = delete;
    BackgroundReview& operator=(const BackgroundReview&) = delete;
    ~BackgroundReview() { hurry(); }

    [[nodiscard]] int percent_done() const { return static_cast<int>(100 * searcher_.spent()); }
    [[nodiscard]] bool is_done() const;
    /// Makes it finish with what it has found so far.
    void hurry() { stop_.request_stop(); }
    /// Waits for the summary, which can be taken once.
    [[nodiscard]] std::string take_summary() { return summary_.get(); }

private:
    std::stop_source stop_;
    Searcher searcher_;
    std::future<std::string> summary_;
};

}  // namespace pentad::play
