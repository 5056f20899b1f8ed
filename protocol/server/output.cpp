#include "protocol/server/output.h"

#include <algorithm>
#include <ostream>

#include <fmt/core.h>

namespace pentad::server {
namespace {

/// As many as leave a progress line under `max_output_length`.
constexpr std::size_t max_pv_moves = 96;

std::string score_text(Score score) {
    if (!is_forced(score)) return fmt::format("{:+}", score);
    return fmt::format("{}M{}", is_win(score) ? '+' : '-', plies_to_five(score));
}

}  // namespace

void write_line(std::ostream& output, std::string_view text) {
    std::string line(text.substr(0, max_output_length));
    std::ranges::replace_if(
        line, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    output << line + '\n' << std::flush;
}

bool is_worth_a_line(const Report& report, const Limits& limits) {
    // In nodes, not time, so that a repeatable search has repeatable output.
    constexpr std::uint64_t silent_nodes = 50'000;
    const bool is_timed = limits.turn_time || limits.game_time_left;
    return !is_timed || is_forced(report.score) || report.nodes >= silent_nodes;
}

std::string progress_text(const Report& report, BoardSize size) {
    const double seconds = std::chrono::duration<double>(report.time).count();
    const double speed = seconds > 0 ? static_cast<double>(report.nodes) / seconds : 0;
    std::string text = fmt::format("depth {} score {} nodes {} nps {:.0f} time {} pv", report.depth,
                                   score_text(report.score), report.nodes, speed,
                                   std::chrono::floor<Milliseconds>(report.time).count());
    for (const Cell cell : std::span(report.pv).first(std::min(report.pv.size(), max_pv_moves))) {
        text += ' ' + cell_name(cell, size);
    }
    return text;
}

std::string progress_text(const Swap2Turn& turn) {
    return fmt::format("swap2 white {} nodes {}", score_text(turn.score), turn.nodes);
}

std::string reply_text(std::span<const Point> stones) {
    std::string text;
    for (const auto [x, y] : stones) text += fmt::format("{}{},{}", text.empty() ? "" : " ", x, y);
    return text.empty() ? "SWAP" : text;
}

}  // namespace pentad::server
