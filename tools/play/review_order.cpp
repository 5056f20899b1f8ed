#include "tools/play/review_order.h"

#include <exception>

#include "tools/explain/wording.h"
#include "tools/study/review/summary.h"

namespace pentad::play {

std::string carry_out(const ReviewOrder& order, Searcher& searcher) {
    std::string text;
    try {
        const Review review = review_game(order.game, searcher);
        text = summary_text(review);
        text += written_text(order.files.write(review));
    } catch (const std::exception& error) {
        text += capitalized(error.what()) + ".\n";
    }
    return text;
}

}  // namespace pentad::play
