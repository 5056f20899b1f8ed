#include "protocol/server/inbox.h"

#include <algorithm>
#include <utility>

#include "protocol/server/settings.h"

namespace pentad::server {
namespace {

bool interrupts(const Request& request) {
    const auto* const info = std::get_if<command::Info>(&request.command);
    return info != nullptr ? means_move_now(*info)
                           : std::holds_alternative<command::End>(request.command);
}

std::size_t footprint(const Request& request) {
    const auto heap_bytes = [](const auto& command) -> std::size_t {
        if constexpr (requires { command.stones; }) {
            return command.stones.capacity() * sizeof(command.stones.front());
        } else if constexpr (requires { command.points; }) {
            return command.points.capacity() * sizeof(Point);
        } else if constexpr (requires { command.key; }) {
            return command.key.size() + command.value.size();
        } else if constexpr (requires { command.cause; }) {
            return command.cause.size();
        } else {
            return 0;
        }
    };
    return sizeof(Request) + std::visit(heap_bytes, request.command);
}

}  // namespace

void Inbox::push(Request request) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return bytes_ < capacity_bytes; });
    const Request& queued = requests_.emplace_back(std::move(request));
    bytes_ += footprint(queued);
    is_yixin_board_ |= std::holds_alternative<command::YixinGreeting>(queued.command);
    if (interrupts(queued) || overtakes(queued)) interrupt_if_due();
    pondering_stop_.request_stop();
    changed_.notify_all();
}

void Inbox::close() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    pondering_stop_.request_stop();
    changed_.notify_all();
}

std::optional<Request> Inbox::pop() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_closed_ || !requests_.empty(); });
    if (requests_.empty()) return std::nullopt;
    bytes_ -= footprint(requests_.front());
    Request request = std::move(requests_.front());
    requests_.pop_front();
    changed_.notify_all();
    return request;
}

std::stop_token Inbox::begin_search() {
    const std::scoped_lock lock(mutex_);
    search_stop_ = {};
    interrupt_if_due();
    return search_stop_.get_token();
}

std::stop_token Inbox::begin_pondering() {
    const std::scoped_lock lock(mutex_);
    pondering_stop_ = {};
    if (is_closed_ || !requests_.empty()) pondering_stop_.request_stop();
    return pondering_stop_.get_token();
}

/// Yixin-Board's user can send anything during a search without limits. The window must still
/// close, and a new position must not wait for the old one.
bool Inbox::overtakes(const Request& request) const {
    const Command& queued = request.command;
    return std::holds_alternative<command::Stop>(queued) ||
           (is_yixin_board_ && (std::holds_alternative<command::End>(queued) ||
                                std::holds_alternative<command::Start>(queued)));
}

void Inbox::interrupt_if_due() {
    const auto decisive = std::ranges::find_if(requests_, [](const Request& request) {
        return interrupts(request) || !std::holds_alternative<command::Info>(request.command);
    });
    if ((decisive != requests_.end() && interrupts(*decisive)) ||
        std::ranges::any_of(requests_,
                            [&](const Request& request) { return overtakes(request); })) {
        search_stop_.request_stop();
    }
}

}  // namespace pentad::server
