#pragma once

#include <functional>
#include <stop_token>
#include <thread>

#include "engine/search/limits.h"

namespace pentad {

/// Returns false, at once, if `wake` is requested.
bool sleep_until(Clock::time_point time, const std::stop_token& wake);

/// While it lives, it requests a stop at the deadline.
class TimeLimit {
public:
    /// `tick` is called ten times a second until then, on another thread.
    TimeLimit(std::stop_source stop, Clock::time_point deadline, std::function<void()> tick = {});

private:
    std::jthread timer_;
};

}  // namespace pentad
