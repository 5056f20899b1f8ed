#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <utility>

#include "engine/search/limits.h"
#include "engine/search/time_plan.h"

namespace pentad {

/// Tells all the threads of one search when to stop.
class Budget {
public:
    Budget(const Limits& limits, int empty_cells, std::stop_token stop)
        : limits_(limits), plan_(plan_time(limits, empty_cells)), stop_(std::move(stop)) {}

    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] const std::optional<TimePlan>& plan() const { return plan_; }
    [[nodiscard]] Clock::duration elapsed() const { return Clock::now() - limits_.start; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

    /// Books a thread's latest nodes, and says whether it may go on.
    [[nodiscard]] bool spend(std::uint64_t nodes) {
        const std::uint64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
        if ((limits_.nodes && total >= *limits_.nodes) || stop_.stop_requested() ||
            (plan_ && elapsed() >= plan_->maximum)) {
            end();
        }
        return !ended_.load(std::memory_order_relaxed);
    }

    void end() { ended_.store(true, std::memory_order_relaxed); }

private:
    Limits limits_;
    std::optional<TimePlan> plan_;
    std::stop_token stop_;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<bool> ended_ = false;
};

}  // namespace pentad
