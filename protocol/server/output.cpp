#include "protocol/server/output.h"

#include <algorithm>
#include <ostream>

#include <fmt/core.h>

namespace pentad::server {
namespace {

/// As many as leave a progress line under `max_output_length`.
constexpr std::size_t max_pv_moves = 96;

}  // namespace

void write_line(std::ostream& output, std::string_view text) {
    std::string line(text.substr(0, max_output_length));
    std::ranges::replace_if(
        line, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
    output << line + '\n' << std::flush;
}

void write_message(std::ostream& output, const std::string& text) {
    write_line(output, "MESSAGE " + text);
}

bool is_worth_a_line(const Report& report, const Limits& limits) {
    // In nodes, not time, so that a repeatable search has repeatable output.
    constexpr std::uint64_t silent_nodes = 50'000;
    const bool is_timed = limits.turn_time || limits.game_time_left;
    return !is_timed || is_forced(report.score) || report.nodes >= silent_nodes;
}

std::string score_text(Score score) {
    if (!is_forced(score)) return fmt::format("{:+}", score);
    return fmt::format("{}M{}", is_win(score) ? '+' : '-', plies_to_five(score));
}

std::string pv_text(std::span<const Cell> pv, BoardSize size, Axes axes) {
    std::string text;
    for (const Cell cell : pv.first(std::min(pv.size(), max_pv_moves))) {
        if (!text.empty()) text += ' ';
        text += axes == Axes::column_first
                    ? cell_name(cell, size)
                    : cell_name({cell.y(), cell.x()}, {size.height, size.width});
    }
    return text;
}

std::string progress_text(const Report& report, BoardSize size, Axes axes) {
    const double seconds = std::chrono::duration<double>(report.time).count();
    const double speed = seconds > 0 ? static_cast<double>(report.nodes) / seconds : 0;
    return fmt::format("depth {} score {} nodes {} nps {:.0f} time {} pv {}", report.depth,
                       score_text(report.score), report.nodes, speed,
                       std::chrono::floor<Milliseconds>(report.time).count(),
                       pv_text(report.pv, size, axes));
}

std::string progress_text(const Swap2Turn& turn) {
    return fmt::format("swap2 white {} nodes {}", score_text(turn.score), turn.nodes);
}

std::string reply_text(std::span<const Cell> stones) {
    std::string text;
    for (const Cell cell : stones) {
        text += fmt::format("{}{},{}", text.empty() ? "" : " ", cell.x(), cell.y());
    }
    return text.empty() ? "SWAP" : text;
}

}  // namespace pentad::server
