#include "protocol/client/channel.h"

#include <algorithm>
#include <thread>

#include "protocol/client/fault.h"
#include "protocol/files/text_lines.h"
#include "protocol/text.h"

namespace pentad {
namespace {

constexpr std::size_t max_line_bytes = std::size_t{64} << 10U;
constexpr std::size_t max_reply_bytes = std::size_t{16} << 20U;
constexpr Milliseconds stop_check_interval{100};
constexpr Milliseconds exit_grace{500};

Milliseconds time_until(Clock::time_point deadline) {
    return std::max(std::chrono::ceil<Milliseconds>(deadline - Clock::now()), Milliseconds(0));
}

}  // namespace

Channel::Channel(const std::string& command, Milliseconds send_delay, std::stop_token stop)
    : process_(command), send_delay_(send_delay), stop_(std::move(stop)) {}

Clock::time_point Channel::send(std::string_view request) {
    // A sleep on Windows can end a fraction of a millisecond early.
    const Clock::time_point due = last_heard_ + send_delay_;
    while (Clock::now() < due) std::this_thread::sleep_until(due);
    bytes_since_request_ = 0;
    // Taken first, since the engine may take over our core as soon as it has the request.
    const Clock::time_point now = Clock::now();
    process_.write(request);
    return now;
}

std::optional<std::string> Channel::receive(Clock::time_point deadline) {
    while (unread_.find('\n') == std::string::npos) {
        if (stop_.stop_requested()) throw Stopped();
        if (unread_.size() > max_line_bytes || bytes_since_request_ > max_reply_bytes) {
            throw EngineFault(Fault::bad_reply, "it printed without end");
        }
        const Milliseconds wait = std::min(time_until(deadline), stop_check_interval);
        if (wait == Milliseconds(0)) return std::nullopt;
        if (!process_.read(unread_, wait)) throw EngineFault(Fault::crash, "it exited");
    }
    const std::size_t length = unread_.find('\n') + 1;
    const std::size_t start = unread_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
    std::string line(trim(std::string_view(unread_).substr(start, length - start)));
    unread_.erase(0, length);
    bytes_since_request_ += length;
    last_heard_ = Clock::now();
    return line;
}

void Channel::close(std::string_view request) {
    const Clock::time_point deadline = send(request) + exit_grace;
    while (Clock::now() < deadline && process_.read(unread_, time_until(deadline))) unread_.clear();
}

}  // namespace pentad
