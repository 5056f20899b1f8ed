#include "protocol/server/yixin_syntax.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "protocol/server/syntax.h"

namespace pentad::server {
namespace {

std::optional<Command> command_without_arguments(std::string_view name) {
    if (name == "yxshowinfo") return command::YixinGreeting{};
    if (name == "yxstop") return command::Stop{};
    if (name == "yxhashclear") return command::ClearHash{};
    if (name == "yxshowforbid") return command::ShowFouls{};
    if (name == "yxboard") return command::Board{.stones = {}, .wants_move = false};
    if (name == "yxblock") return command::BlockMoves{};
    if (name == "yxblockundo") return command::BlockMoves{.points = {}, .is_undo = true};
    if (name == "yxblockreset") return command::UnblockAll{};
    if (name == "yxsearchdefend") return command::RankMoves{max_board_area};
    if (name == "yxswap2step1") return command::Swap2Step{0};
    if (name == "yxswap2step2") return command::Swap2Step{3};
    if (name == "yxswap2step3") return command::Swap2Step{5};
    return std::nullopt;
}

}  // namespace

std::optional<Command> parse_yixin_command(std::string_view name, std::string_view arguments,
                                           bool is_yixin_board) {
    if (name == "yxnbest") {
        const auto [count] = parse_numbers<1>(arguments, "a number of moves");
        if (count < 1) throw std::invalid_argument(fmt::format("cannot rank {} moves", count));
        return command::RankMoves{count};
    }
    if (name == "yxbalanceone" || name == "yxbalancetwo") {
        const auto [target] = parse_numbers<1>(arguments, "a score");
        return command::Balance{std::clamp(target, -max_evaluation, max_evaluation),
                                name == "yxbalancetwo"};
    }
    // The versions that have rectangles send both sides. Their x is the row.
    if (is_yixin_board && name == "start" && arguments.find(' ') != std::string_view::npos) {
        const auto [columns, rows] = parse_numbers<2>(arguments, "a width and a height", ' ');
        return command::Start{{rows, columns}};
    }
    std::optional<Command> command = command_without_arguments(name);
    if (command) require_bare(name, arguments);
    return command;
}

bool opens_yixin_block(std::string_view name) {
    return name == "yxboard" || name == "yxblock" || name == "yxblockundo";
}

bool is_sent_unasked(std::string_view name) {
    return name == "yxquerydatabaseallt" || name == "yxblockpathreset";
}

bool ends_inside_quotes(std::string_view line, bool starts_inside) {
    bool is_inside = starts_inside;
    for (bool is_escaped = false; const char byte : line) {
        if (byte == '"' && !is_escaped) is_inside = !is_inside;
        is_escaped = byte == '\\' && !is_escaped;
    }
    return is_inside;
}

}  // namespace pentad::server
