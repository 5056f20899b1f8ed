#include "tools/cli/progress_bar.h"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>
#include <unistd.h>

namespace pentad {
namespace {

constexpr std::size_t bar_width = 10;
/// A line that wraps cannot be redrawn, so it has to fit the narrowest usual terminal.
constexpr std::size_t line_width = 79;
constexpr std::chrono::milliseconds redraw_interval{100};

std::string clock_text(double seconds) {
    const auto whole = static_cast<std::uint64_t>(seconds);
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

std::string progress_line(std::uint64_t done, std::uint64_t total,
                          std::chrono::duration<double> elapsed, std::string_view unit,
                          std::string_view status) {
    const std::size_t filled = done >= total ? bar_width : done * bar_width / total;
    std::string line =
        fmt::format("[{:.<{}}] {}/{} {}", std::string(filled, '#'), bar_width, done, total, unit);
    if (done > 0 && elapsed.count() > 0) {
        const double rate = static_cast<double>(done) / elapsed.count();
        const auto left = static_cast<double>(total - std::min(done, total));
        line +=
            fmt::format(", {:.{}f}/s, ETA {}", rate, rate < 10 ? 2 : 0, clock_text(left / rate));
    }
    if (!status.empty()) line += fmt::format("  {}", status);
    return line.substr(0, line_width);
}

ProgressBar::ProgressBar(std::uint64_t total, std::string unit)
    : total_(total), unit_(std::move(unit)), visible_(isatty(STDERR_FILENO) != 0) {
    update(0);
}

ProgressBar::~ProgressBar() {
    draw("");
}

void ProgressBar::update(std::uint64_t done, std::string_view status) {
    if (!visible_) return;
    const std::scoped_lock lock(mutex_);
    const Clock::time_point now = Clock::now();
    if (now < next_draw_) return;
    next_draw_ = now + redraw_interval;
    draw(progress_line(done, total_, now - start_, unit_, status));
}

void ProgressBar::print(std::string_view line) {
    const std::scoped_lock lock(mutex_);
    std::string bar = shown_;
    draw("");
    fmt::print("{}\n", line);
    std::fflush(stdout);
    draw(std::move(bar));
}

void ProgressBar::draw(std::string line) {
    if (!visible_) return;
    // Spaces erase on every console; escape sequences do not.
    std::fputs(fmt::format("\r{:{}}\r{}", "", shown_.size(), line).c_str(), stderr);
    shown_ = std::move(line);
}

}  // namespace pentad
