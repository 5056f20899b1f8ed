#include "tools/study/study_options.h"

#include <limits>

#include <fmt/format.h>

#include "engine/engine.h"
#include "protocol/files/game_file.h"

namespace pentad {

void StudyOptions::add_to(Options& options, std::string_view time_help) {
    options.add_operands(operands);
    options.add("size", "SIZE", "board size, as 15 or 20x15 (default: the file's, or 15)",
                [this](const std::string& text) { size = parse_board_size(text); });
    options.add("rule", "RULE",
                "freestyle, standard, renju, caro or caro6 (default: the file's, or freestyle)",
                [this](const std::string& text) { rule = parse_rule(text); });
    options.add_number("time", milliseconds, 1, std::numeric_limits<int>::max(), time_help);
    options.add_number("threads", threads, 1, Engine::max_threads, "threads to use");
    options.add_flag("json", json, "print the result as JSON");
}

Position StudyOptions::empty_board() const {
    return Position(size.value_or(BoardSize{}), rule.value_or(Rule::freestyle));
}

void StudyOptions::apply_to(Position& position) const {
    if (const BoardSize stated = position.size(); size && stated != size) {
        throw std::invalid_argument(fmt::format("--size is {}x{}, but the game is on {}x{}",
                                                size->width, size->height, stated.width,
                                                stated.height));
    }
    if (rule) position.set_rule(*rule);
}

GameRecord StudyOptions::game() const {
    if (operands.empty()) {
        throw std::invalid_argument("give a move string such as h8i9, or a game file");
    }
    const std::string source = fmt::format("{}", fmt::join(operands, " "));
    if (trim(source).empty()) return {.position = empty_board()};
    GameRecord record = read_game(source, empty_board());
    apply_to(record.position);
    return record;
}

Position StudyOptions::open_position() const {
    const GameRecord record = game();
    require_open(record);
    return record.position;
}

void add_nodes_option(Options& options, std::optional<std::uint64_t>& nodes) {
    constexpr std::uint64_t max_nodes = 1'000'000'000'000'000;
    options.add_number("nodes", nodes, 1, max_nodes,
                       "nodes in all, in place of --time; one thread then repeats its result");
}

void require_open(const GameRecord& game) {
    const Position& position = game.position;
    Position replay(position.size(), position.rule());
    for (const Stone stone : position.stones()) {
        // The order of stones that were set up means nothing.
        if (replay.stones().size() >= game.opening_length && replay.foul(stone)) {
            throw std::invalid_argument(
                fmt::format("the game is over: black's {} was forbidden, so white has won",
                            cell_name(stone.cell, position.size())));
        }
        replay.place(stone);
    }
    const std::optional<Outcome> outcome = position.outcome();
    if (!outcome) return;
    if (outcome == Outcome::draw)
        throw std::invalid_argument("the game is over: the board is full");
    const Color winner = outcome == Outcome::black_wins ? Color::black : Color::white;
    throw std::invalid_argument(fmt::format("the game is over: {} has won", name_of(winner)));
}

}  // namespace pentad
