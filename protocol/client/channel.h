#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "protocol/client/process.h"

namespace pentad {

/// Requests to an engine's process, and the lines that come back.
class Channel {
public:
    /// `send_delay` is the pause that the engine needs between a reply and the next request.
    Channel(const std::string& command, Milliseconds send_delay, std::stop_token stop);

    /// Returns the moment at which the request went out.
    Clock::time_point send(std::string_view request);

    /// The next line, trimmed; empty at the deadline. Throws EngineFault if the engine exits or
    /// prints without end, and Stopped.
    [[nodiscard]] std::optional<std::string> receive(Clock::time_point deadline);

    /// Sends a last request and gives the engine a moment to exit by itself.
    void close(std::string_view request);

    [[nodiscard]] const Process& process() const { return process_; }

private:
    Process process_;
    Milliseconds send_delay_;
    std::stop_token stop_;
    std::string unread_;
    std::size_t bytes_since_request_ = 0;
    Clock::time_point last_heard_;
};

}  // namespace pentad
