#include "tools/play/screen/background_review.h"

#include <utility>

namespace pentad::play {

BackgroundReview::BackgroundReview(ReviewOrder order)
    : searcher_(order.effort, stop_.get_token()),
      summary_(std::async(std::launch::async, [this, order = std::move(order)] {
          return carry_out(order, searcher_);
      })) {}

bool BackgroundReview::is_done() const {
    return summary_.wait_for(Milliseconds(0)) == std::future_status::ready;
}

}  // namespace pentad::play
