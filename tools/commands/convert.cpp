#include <cstdlib>
#include <iostream>
#include <limits>
#include <map>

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

/// Counts what the output will not give back when it is read.
class Losses {
public:
    Losses(GameFormat format, Position empty_board)
        : format_(format), empty_board_(std::move(empty_board)) {}

    void add(const GameRecord& game) {
        const Position& position = game.position;
        ++games_;
        if (game.had_variations) ++left_out_["the variations"];
        const FormatLoss loss = loss_in_format(game, format_, empty_board_);
        if (loss.rule) ++left_out_[fmt::format("the rule (--rule {})", name_of(position.rule()))];
        if (loss.result) ++left_out_["the result"];
        if (const BoardSize size = position.size(); loss.size) {
            ++left_out_[fmt::format("the size (--size {}x{})", size.width, size.height)];
        }
        if (format_ == GameFormat::sgf || format_ == GameFormat::psq) return;
        if (position.stones().empty()) ++without_moves_;
        if (position.stones().size() == 1) ++with_one_move_;
    }

    [[nodiscard]] int games() const { return games_; }

    void report(std::ostream& output) const {
        for (const auto& [what, count] : left_out_) {
            output << fmt::format("pentad: left out {} in {} of {} games\n", what, count, games_);
        }
        if (without_moves_ > 0) {
            output << fmt::format("pentad: left out {} of {} games, for having no moves\n",
                                  without_moves_, games_);
        }
        if (format_ == GameFormat::pos && with_one_move_ > 1 &&
            with_one_move_ + without_moves_ == games_) {
            output << fmt::format("pentad: these {} games of one move will be read as one game\n",
                                  with_one_move_);
        }
    }

private:
    GameFormat format_;
    Position empty_board_;
    int games_ = 0;
    int without_moves_ = 0;
    int with_one_move_ = 0;
    std::map<std::string, int> left_out_;
};

std::string converted(const Conversion& job, GameFormat format) {
    const Position empty_board(job.size, job.rule);
    std::string text;
    Losses losses(format, empty_board);
    const GameVisitor add = [&](const GameRecord& game) {
        losses.add(game);
        text += format_game(game, format);
    };
    for (const std::string& input : job.inputs) {
        if (job.game_number) {
            add(read_game(input, empty_board, job.game_number));
        } else {
            read_games(input, empty_board, add);
        }
    }
    if (format == GameFormat::psq && losses.games() > 1) {
        throw std::invalid_argument(
            fmt::format("there are {} games, and a .psq file holds one; choose it with --game N",
                        losses.games()));
    }
    losses.report(std::cerr);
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
    if (!job.output.empty()) require_writable(job.output, replace_if(job.force));
    const std::string text = converted(job, format);
    if (!job.output.empty()) {
        write_file(job.output, text, replace_if(job.force));
    } else if (!(std::cout << text << std::flush)) {
        throw std::runtime_error("cannot write to standard output");
    }
    return EXIT_SUCCESS;
}

}  // namespace pentad
