#include <cstdlib>
#include <iostream>
#include <limits>

#include "protocol/files/file.h"
#include "protocol/files/game_file.h"
#include "tools/commands/commands.h"

namespace pentad {
namespace {

struct Conversion {
    std::vector<std::string> inputs;
    std::filesystem::path output;
    std::optional<GameFormat> format;
    std::optional<int> game_number;
    BoardSize size;
    Rule rule = Rule::freestyle;
    bool force = false;
};

GameFormat output_format(const Conversion& job) {
    if (const auto format = job.format ? job.format : format_of(job.output)) return *format;
    throw std::invalid_argument(
        "name the format with --to sgf, psq, pos or offsets, or with an -o file that ends in "
        ".sgf, .psq, .pos or .txt");
}

std::string converted(const Conversion& job, GameFormat format) {
    const Position empty_board(job.size, job.rule);
    std::string text;
    int count = 0;
    int with_variations = 0;
    const GameVisitor add = [&](const GameRecord& game) {
        ++count;
        if (game.had_variations) ++with_variations;
        text += format_game(game, format);
    };
    for (const std::string& input : job.inputs) {
        if (job.game_number) {
            add(read_game(input, empty_board, job.game_number));
        } else {
            read_games(input, empty_board, add);
        }
    }
    if (format == GameFormat::psq && count > 1) {
        throw std::invalid_argument(fmt::format(
            "there are {} games, and a .psq file holds one; choose it with --game N", count));
    }
    if (with_variations > 0) {
        std::cerr << fmt::format("pentad: left out the variations in {} of {} games\n",
                                 with_variations, count);
    }
    return text;
}

}  // namespace

int convert_command(Arguments arguments) {
    Conversion job;
    Options options("convert IN... [options]",
                    "Converts games between SGF, Piskvork's .psq, move strings and opening "
                    "offsets.\nIN is a file in any of them, or a move string such as h8i9. --size "
                    "and --rule are for\ngames that do not state their own.");
    options.add_operands(job.inputs);
    options.add("to", "FORMAT", "sgf, psq, pos or offsets (default: by the extension of -o)",
                [&](const std::string& name) { job.format = parse_game_format(name); });
    options.add_path("output,o", job.output, "the file to write (default: standard output)");
    options.add_flag("force", job.force, "replace that file if it exists");
    options.add_number("game", job.game_number, 1, std::numeric_limits<int>::max(),
                       "take only this game of a file (default: all)");
    options.add_board_size(job.size);
    options.add_rule(job.rule);
    if (!options.parse(arguments)) return EXIT_SUCCESS;
    if (job.inputs.empty()) throw std::invalid_argument("name a game file or a move string");

    const GameFormat format = output_format(job);
    if (!job.force && std::filesystem::is_regular_file(job.output)) {
        throw std::invalid_argument(
            fmt::format("'{}' already exists; --force replaces it", job.output.string()));
    }
    const std::string text = converted(job, format);
    if (!job.output.empty()) {
        write_file(job.output, text, job.force ? IfExists::replace : IfExists::fail);
    } else if (!(std::cout << text << std::flush)) {
        throw std::runtime_error("cannot write to standard output");
    }
    return EXIT_SUCCESS;
}

}  // namespace pentad
