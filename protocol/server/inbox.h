#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <stop_token>

#include "engine/search/limits.h"
#include "protocol/server/command.h"

namespace pentad::server {

struct Request {
    Command command;
    Clock::time_point read_at;
};

/// The commands that the input thread has read and the session has not yet run. It alone decides
/// when a search is interrupted: as soon as END or `INFO timeout_turn 0` is queued with nothing
/// but INFO before it, or a command that overtakes the others is queued at all.
class Inbox {
public:
    static constexpr std::size_t capacity_bytes = std::size_t{1} << 20U;

    /// Waits while the inbox is full, which leaves further input in the manager's pipe.
    void push(Request request);
    /// Nothing more will be pushed.
    void close();

    /// Waits for the oldest request. Empty once the inbox is closed and drained.
    [[nodiscard]] std::optional<Request> pop();
    /// The stop signal for the search that is about to begin. It may be raised already.
    [[nodiscard]] std::stop_token begin_search();
    /// The same for a search that nobody waits for, which any request or the end of input stops.
    [[nodiscard]] std::stop_token begin_pondering();

private:
    [[nodiscard]] bool overtakes(const Request& request) const;
    void interrupt_if_due();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Request> requests_;
    std::size_t bytes_ = 0;
    bool is_closed_ = false;
    bool is_yixin_board_ = false;
    std::stop_source search_stop_;
    std::stop_source pondering_stop_;
};

}  // namespace pentad::server
