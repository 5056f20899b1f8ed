#include "protocol/files/sgf.h"

#include <fmt/chrono.h>

namespace pentad {
namespace {

std::string property(std::string_view name, std::string_view value) {
    std::string text = fmt::format("{}[", name);
    for (const char c : value) {
        if (c == ']' || c == '\\') text += '\\';
        text += c == '\n' || c == '\r' ? ' ' : c;
    }
    return text + ']';
}

std::string size_text(BoardSize size) {
    return size.width == size.height ? std::to_string(size.width)
                                     : fmt::format("{}:{}", size.width, size.height);
}

std::string_view result_text(Outcome outcome) {
    if (outcome == Outcome::draw) return "0";
    return outcome == Outcome::black_wins ? "B+1" : "W+1";
}

std::string date_text(std::chrono::system_clock::time_point date) {
    return fmt::format("{:%Y.%m.%d %H:%M:%S}",
                       fmt::gmtime(std::chrono::system_clock::to_time_t(date)));
}

}  // namespace

std::string format_sgf(const GameRecord& game) {
    std::string text = "(;FF[4]GM[4]" + property("GN", std::to_string(game.number)) +
                       property("EV", game.event) + property("DT", date_text(game.date)) + "RU[0]" +
                       property("SZ", size_text(game.position.size())) +
                       property("PB", game.black) + property("PW", game.white) +
                       property("RE", result_text(game.outcome)) + property("TE", game.reason);
    const std::span<const Stone> stones = game.position.stones();
    const std::size_t opening_length = stones.size() - game.move_times.size();
    for (std::size_t i = 0; i < stones.size(); ++i) {
        const auto [cell, color] = stones[i];
        text += fmt::format(";{}[{:c}{:c}]", color == Color::black ? 'B' : 'W', 'a' + cell.x(),
                            'a' + cell.y());
        text += i < opening_length
                    ? "C[opening move]"
                    : fmt::format("C[{}ms]", game.move_times[i - opening_length].count());
    }
    return text + ")\n";
}

}  // namespace pentad
