#include "tools/play/screen/background_thinker.h"

#include <utility>

namespace pentad::play {

void BackgroundThinker::start(Question question) {
    cancel();
    stop_ = std::stop_source();
    answer_ = std::async(std::launch::async, [this, question = std::move(question)] {
        const auto publish = [this](const Thought& thought) {
            const std::scoped_lock lock(mutex_);
            thought_ = thought;
        };
        return thinker_.answer(question, publish, stop_.get_token());
    });
}

void BackgroundThinker::cancel() {
    stop_.request_stop();
    if (answer_.valid()) answer_.wait();
    answer_ = {};
    thought_.reset();
}

std::optional<Thought> BackgroundThinker::take_thought() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(thought_, std::nullopt);
}

std::optional<Answer> BackgroundThinker::take_answer() {
    if (!is_busy() || answer_.wait_for(Milliseconds(0)) != std::future_status::ready) {
        return std::nullopt;
    }
    thought_.reset();
    return answer_.get();
}

}  // namespace pentad::play
