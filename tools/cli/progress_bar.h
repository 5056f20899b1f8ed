#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

namespace pentad {

/// The text of a progress bar: count, rate, time left and status.
[[nodiscard]] std::string progress_line(std::uint64_t done, std::uint64_t total,
                                        std::chrono::duration<double> elapsed,
                                        std::string_view unit, std::string_view status);

/// A line on stderr that redraws itself and is erased at the end. It stays silent unless stderr is
/// a terminal. Any thread may call it.
class ProgressBar {
public:
    /// `unit` is a plural, such as "games".
    ProgressBar(std::uint64_t total, std::string unit);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Redraws at most ten times a second.
    void update(std::uint64_t done, std::string_view status = {});
    /// Prints a lasting line to stdout, terminal or not, without tangling it with the bar.
    void print(std::string_view line);

private:
    using Clock = std::chrono::steady_clock;

    void draw(std::string line);

    std::uint64_t total_;
    std::string unit_;
    bool visible_;
    Clock::time_point start_ = Clock::now();

    std::mutex mutex_;
    Clock::time_point next_draw_ = start_;
    std::string shown_;
};

}  // namespace pentad
