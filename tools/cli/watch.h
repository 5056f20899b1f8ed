#pragma once

#include <functional>
#include <mutex>
#include <stop_token>
#include <string>

#include "tools/cli/interrupt.h"
#include "tools/cli/progress_bar.h"
#include "tools/cli/time_limit.h"

namespace pentad {

/// Attends work that a person waits for: a terminal shows its progress, and Ctrl-C or the deadline
/// requests its stop.
class Watch {
public:
    /// `share_done` gives 0 to 1, and is called on another thread.
    Watch(const std::stop_source& stop, std::function<double()> share_done,
          Clock::time_point deadline = Clock::time_point::max());

    /// Sets the words beside the bar.
    void show(std::string status);

private:
    InterruptGuard interrupt_;
    ProgressBar bar_{100, "%"};
    std::mutex mutex_;
    std::string status_;
    TimeLimit timer_;
};

}  // namespace pentad
