#pragma once

#include <stop_token>
#include <thread>

namespace pentad {

/// While one exists, Ctrl-C and SIGTERM request a stop instead of ending the program.
class InterruptGuard {
public:
    explicit InterruptGuard(std::stop_source stop);
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    /// The exit status by which shells know the signal that arrived, or 0 if none did.
    [[nodiscard]] static int exit_status();

private:
    std::jthread watcher_;
};

}  // namespace pentad
