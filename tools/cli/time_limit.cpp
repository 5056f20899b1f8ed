#include "tools/cli/time_limit.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace pentad {

bool sleep_until(Clock::time_point time, const std::stop_token& wake) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, wake, time, [] { return false; });
    return !wake.stop_requested();
}

TimeLimit::TimeLimit(std::stop_source stop, Clock::time_point deadline, std::function<void()> tick)
    : timer_([stop = std::move(stop), deadline,
              tick = std::move(tick)](const std::stop_token& done) mutable {
          constexpr Milliseconds tick_interval{100};

          while (Clock::now() < deadline) {
              if (!sleep_until(std::min(deadline, Clock::now() + tick_interval), done)) return;
              if (tick) tick();
          }
          stop.request_stop();
      }) {}

}  // namespace pentad
