#pragma once

#include <future>
#include <mutex>
#include <optional>
#include <stop_token>

#include "tools/play/thinker.h"

namespace pentad::play {

/// Works on one question at a time, on a thread of its own.
class BackgroundThinker {
public:
    BackgroundThinker() = default;
    BackgroundThinker(const BackgroundThinker&) = delete;
    BackgroundThinker& operator=(const BackgroundThinker&) = delete;
    ~BackgroundThinker() { cancel(); }

    void start(Question question);
    /// Stops the work, and drops what it has found.
    void cancel();
    [[nodiscard]] bool is_busy() const { return answer_.valid(); }

    /// Each of these gives its news once, and never waits.
    [[nodiscard]] std::optional<Thought> take_thought();
    [[nodiscard]] std::optional<Answer> take_answer();

private:
    Thinker thinker_;
    std::stop_source stop_;
    std::mutex mutex_;
    std::optional<Thought> thought_;
    std::future<Answer> answer_;
};

}  // namespace pentad::play
