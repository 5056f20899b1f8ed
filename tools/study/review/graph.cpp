#include "tools/study/review/graph.h"

#include <fmt/core.h>

#include "tools/study/review/summary.h"

namespace pentad {
namespace {

constexpr std::size_t max_ticks = 10;

/// In percent of the plot, from its top.
double height_of(Score blacks_score) {
    return 100 - 100 * winning_chance(blacks_score);
}

/// In percent of the plot, from its left.
double place_of(std::size_t number, const Review& review) {
    return 100 * static_cast<double>(number) / static_cast<double>(review.moves.size());
}

std::string ticks_html(const Review& review) {
    const std::size_t count = review.moves.size();
    std::size_t step = 1;
    for (const std::size_t larger : {2, 5, 10, 20, 50}) {
        if (count > step * max_ticks) step = larger;
    }
    std::string html;
    for (std::size_t number = step; number <= count; number += step) {
        html += fmt::format(R"(<span class="tick" style="left:{:.2f}%">{}</span>)",
                            place_of(number, review), number);
    }
    return html;
}

}  // namespace

std::string graph_html(const Review& review) {
    std::string curve = fmt::format("0,{:.1f}", height_of(review.moves.front().best.score));
    std::string marks;
    for (const MoveReview& move : review.moves) {
        const double x = place_of(move.number, review);
        const double y = height_of(move.blacks_score());
        curve += fmt::format(" {:.2f},{:.1f}", x, y);
        if (!is_fault(move.verdict)) continue;
        marks += fmt::format(
            R"(<a class="mark {}" href="#move-{}" style="left:{:.2f}%;top:{:.1f}%" title="{}: {}"></a>)",
            key_of(move.verdict), move.number, x, y, move_label(review, move),
            names_of(move.verdict).name);
    }
    return fmt::format(
        R"(<div class="plot"><svg role="img" aria-label="Black's winning chance after each move" )"
        R"(viewBox="0 0 100 100" preserveAspectRatio="none">)"
        R"(<polygon points="0,100 {0} 100,100"/><path d="M0 25H100M0 50H100M0 75H100"/>)"
        R"(<polyline points="{0}"/></svg>)"
        R"(<span class="level" style="top:0">100%</span><span class="level" style="top:50%">50%</span>)"
        R"(<span class="level" style="top:100%">0%</span>)"
        R"({1}<span id="cursor" hidden></span>{2}</div>)",
        curve, ticks_html(review), marks);
}

}  // namespace pentad
