#include "protocol/server/yixin_output.h"

#include <algorithm>

#include <fmt/core.h>

#include "engine/chances.h"
#include "protocol/server/settings.h"

namespace pentad::server {

std::vector<std::string> greeting_messages() {
    return {fmt::format("INFO MAX_THREAD_NUM {}", Engine::max_threads),
            fmt::format("INFO MAX_HASH_SIZE {}", Settings::max_hash_exponent)};
}

std::string fouls_text(const Position& position) {
    std::string text = "FORBID ";
    CellSet::whole_board(position.size()).for_each([&](Cell cell) {
        if (!position.is_free(cell) || position.is_legal(cell)) return;
        const std::string digits = fmt::format("{:02}{:02}", cell.x(), cell.y());
        // Yixin-Board reads on until it finds the dot, so that must never be cut off.
        if (text.size() + digits.size() < max_output_length) text += digits;
    });
    return text + '.';
}

std::vector<std::string> swap2_messages(std::size_t stone_count, std::span<const Cell> moves) {
    if (moves.size() < 2) {
        // If we take white, a BOARD will ask for the move.
        return {
            fmt::format("SWAP2 SWAP{} {}", stone_count == 3 ? 1 : 2, moves.empty() ? "YES" : "NO")};
    }
    std::vector<std::string> messages;
    for (std::size_t number = stone_count; const Cell move : moves) {
        messages.push_back(fmt::format("SWAP2 MOVE{} {} {}", ++number, move.x(), move.y()));
    }
    return messages;
}

std::vector<std::string> mark_messages(std::span<const Report> lines, BoardSize size, Axes axes) {
    const auto mark = [](std::string_view kind, const Report& line) {
        return fmt::format("REALTIME {} {}", kind, reply_text(std::span(line.pv).first(1)));
    };
    const Report& best = lines.front();
    std::vector<std::string> messages{mark("BEST", best),
                                      fmt::format("REALTIME VAL {}", best.score),
                                      "REALTIME PV " + pv_text(best.pv, size, axes)};
    for (const Report& line : lines) {
        if (is_loss(line.score)) messages.push_back(mark("LOSE", line));
    }
    return messages;
}

std::vector<std::string> label_lines(std::span<const Report> lines) {
    // As many as leave the line under `max_output_length`.
    constexpr std::size_t max_moves = 80;
    // Labels shallower than the last one are erased, and a proof may have needed little depth.
    const int depth = std::ranges::max_element(lines, {}, &Report::depth)->depth;
    std::vector<std::string> labels;
    for (std::size_t index = 0; const Report& line : lines) {
        const auto moves = std::span(line.pv).first(std::min(line.pv.size(), max_moves));
        labels.insert(
            labels.end(),
            {fmt::format("INFO PV {}", index++), fmt::format("INFO NUMPV {}", lines.size()),
             fmt::format("INFO DEPTH {}", depth), "INFO EVAL " + score_text(line.score),
             fmt::format("INFO WINRATE {:.3f}", winning_chance(line.score)),
             "INFO BESTLINE " + reply_text(moves), "INFO PV DONE"});
    }
    return labels;
}

}  // namespace pentad::server
