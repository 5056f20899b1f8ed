#include "protocol/server/command_reader.h"

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "protocol/server/syntax.h"
#include "protocol/server/yixin_syntax.h"

namespace pentad::server {
namespace {

Point parse_point(std::string_view text) {
    const auto [x, y] = parse_numbers<2>(text, "x,y");
    return {x, y};
}

OwnedStone parse_stone(std::string_view text) {
    const auto [x, y, field] = parse_numbers<3>(text, "x,y,field or DONE");
    switch (field) {
        case 1:
            return {{x, y}, Owner::engine};
        case 2:
            return {{x, y}, Owner::opponent};
        case 3:
            return {{x, y}, Owner::nobody};
        default:
            throw std::invalid_argument(fmt::format("unknown field {} at {},{}", field, x, y));
    }
}

template <typename Item>
void add_stone(std::vector<Item>& stones, Item (*parse)(std::string_view), const InputLine& line) {
    if (line.is_cut) throw LineTooLong();
    const Item stone = parse(trim(line.text));
    // One stone more than any board holds is enough for the game to find a bad one.
    if (stones.size() <= max_board_area) stones.push_back(stone);
}

Command parse_command(const InputLine& line, bool is_yixin_board) {
    if (line.is_cut) throw LineTooLong();
    const auto [word, arguments] = split_word(line.text);
    const std::string name = lower_case(word);
    if (auto command = parse_yixin_command(name, arguments, is_yixin_board)) return *command;
    const auto bare = [&name, extra = arguments](Command command) {
        require_bare(name, extra);
        return command;
    };

    if (name == "start") {
        const auto [side] = parse_numbers<1>(arguments, "a board size");
        return command::Start{{side, side}};
    }
    if (name == "rectstart") {
        const auto [width, height] = parse_numbers<2>(arguments, "width,height");
        return command::Start{{width, height}};
    }
    if (name == "turn") return command::Turn{parse_point(arguments)};
    if (name == "takeback") return command::Takeback{parse_point(arguments)};
    if (name == "play") return command::Play{parse_point(arguments)};
    if (name == "restart") return bare(command::Restart{});
    if (name == "begin") return bare(command::Begin{});
    if (name == "board") return bare(command::Board{});
    if (name == "swap2board") return bare(command::Swap2Board{});
    if (name == "about") return bare(command::About{});
    if (name == "done") throw std::invalid_argument("DONE without BOARD");
    return command::Unknown{fmt::format("command '{}'", excerpt(word))};
}

Command parse_or_refuse(const InputLine& line, bool is_yixin_board) {
    try {
        return parse_command(line, is_yixin_board);
    } catch (const std::invalid_argument& error) {
        return command::Malformed{error.what()};
    }
}

}  // namespace

std::optional<Command> CommandReader::next() {
    while (!is_exhausted_) {
        const std::optional<InputLine> line = read_line(input_);
        if (!line) {
            is_exhausted_ = true;
        } else if (auto command = take(*line)) {
            return command;
        }
    }
    if (std::exchange(block_, std::nullopt)) return command::Malformed{"BOARD without DONE"};
    if (std::exchange(has_read_end_, false)) return command::End{};
    return std::nullopt;
}

std::optional<Command> CommandReader::take(const InputLine& line) {
    const auto [word, arguments] = split_word(line.text);
    const std::string name = lower_case(word);
    if (name.empty() && !line.is_cut) return std::nullopt;

    if (is_in_comment_ || (!block_ && name == yixin_comment_command)) {
        // Any word may begin a line of it, END too.
        const bool is_first_line = !is_in_comment_;
        is_in_comment_ = !line.is_cut && ends_inside_quotes(line.text, is_in_comment_);
        if (!is_first_line) return std::nullopt;
    }

    // INFO and END never have a reply, so they hold inside a block too.
    if (name == "info") {
        const auto [key, value] = split_word(arguments);
        return command::Info{lower_case(key), std::string(value), line.is_cut};
    }
    if (name == "end") {
        has_read_end_ = is_exhausted_ = true;
    } else if (block_) {
        if (name == "done") return std::exchange(block_, std::nullopt);
        add_to_block(line);
    } else if (name == "board" || name == "swap2board" || opens_yixin_block(name)) {
        is_skipping_ = false;
        block_ = parse_or_refuse(line, is_yixin_board_);
    } else {
        return take_single(line, name);
    }
    return std::nullopt;
}

std::optional<Command> CommandReader::take_single(const InputLine& line, std::string_view name) {
    Command command = parse_or_refuse(line, is_yixin_board_);
    const bool is_unknown = std::holds_alternative<command::Unknown>(command);
    if (is_skipping_ && !is_yixin_name(name) && (is_unknown || name == "done")) {
        is_skipping_ = is_unknown;
        return std::nullopt;
    }
    is_skipping_ = is_unknown && is_yixin_name(name);
    is_yixin_board_ |= std::holds_alternative<command::YixinGreeting>(command);
    if (is_sent_unasked(name)) return std::nullopt;
    return command;
}

void CommandReader::add_to_block(const InputLine& line) {
    try {
        if (auto* const board = std::get_if<command::Board>(&*block_)) {
            add_stone(board->stones, parse_stone, line);
        } else if (auto* const opening = std::get_if<command::Swap2Board>(&*block_)) {
            add_stone(opening->stones, parse_point, line);
        } else if (auto* const moves = std::get_if<command::BlockMoves>(&*block_)) {
            add_stone(moves->points, parse_point, line);
        }
    } catch (const std::invalid_argument& error) {
        block_ = command::Malformed{error.what()};
    }
}

}  // namespace pentad::server
