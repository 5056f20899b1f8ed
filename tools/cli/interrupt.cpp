#include "tools/cli/interrupt.h"

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>

#include "tools/cli/time_limit.h"

namespace pentad {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM};
constexpr std::chrono::milliseconds watch_interval{50};

std::atomic<int> received_signal = 0;

}  // namespace

InterruptGuard::InterruptGuard(std::stop_source stop) {
    received_signal = 0;
    for (const int signal : stop_signals) {
        std::signal(signal, [](int number) { received_signal = number; });
    }
    // A handler may not request a stop itself, so a thread passes the news on.
    watcher_ = std::jthread([stop = std::move(stop)](const std::stop_token& done) mutable {
        while (sleep_until(Clock::now() + watch_interval, done)) {
            if (received_signal != 0) stop.request_stop();
        }
    });
}

InterruptGuard::~InterruptGuard() {
    for (const int signal : stop_signals) std::signal(signal, SIG_DFL);
}

int InterruptGuard::exit_status() {
    constexpr int signal_status_base = 128;
    return received_signal == 0 ? 0 : signal_status_base + received_signal;
}

}  // namespace pentad
