#include "protocol/client/reply.h"

#include <fmt/core.h>

#include "protocol/client/fault.h"
#include "protocol/text.h"

namespace pentad {

bool is_remark(std::string_view line) {
    const std::string word = lower_case(line.substr(0, line.find_first_of(whitespace)));
    return word.empty() || word == "message" || word == "debug" || word == "info";
}

std::optional<int> announced_win(std::string_view remark) {
    constexpr std::string_view win_mark = "+M";
    if (remark.find(win_mark) == std::string_view::npos) return std::nullopt;
    std::string label;
    for (const std::string_view word : split(remark)) {
        if ((label == "score" || label == "eval") && word.starts_with(win_mark)) {
            return parse_number<std::uint16_t>(word.substr(win_mark.size()));
        }
        label = lower_case(word);
    }
    return std::nullopt;
}

Cell parse_move_reply(std::string_view line, const Position& position) {
    const std::size_t comma = line.find(',');
    const auto x = parse_number<int>(trim(line.substr(0, comma)));
    const auto y = parse_number<int>(trim(line.substr(comma + 1)));
    if (comma == std::string_view::npos || !x || !y) {
        throw EngineFault(Fault::bad_reply,
                          fmt::format("it answered '{}' instead of a move", excerpt(line)));
    }
    const bool on_board = position.size().contains(*x, *y);
    if (!on_board || position.at({*x, *y})) {
        throw EngineFault(Fault::illegal_move, fmt::format("it played {},{}, which is {}", *x, *y,
                                                           on_board ? "taken" : "off the board"));
    }
    return {*x, *y};
}

}  // namespace pentad
