#include <map>

#include "protocol/files/game_file.h"
#include "protocol/files/move_string.h"
#include "tools/commands/commands.h"
#include "tools/match/summary.h"

namespace pentad {
namespace {

/// The two games of a pair have neighbouring numbers and one opening. A file that was appended to
/// has the same number several times.
void add_games(const std::string& file, Tally& tally, int& pair_count) {
    std::map<std::pair<int, std::string>, int> pairs;
    read_games(file, Position(), [&](GameRecord game) {
        const int number = parse_number<int>(game.properties["GN"]).value_or(0);
        if (number < 1 || !game.outcome) {
            throw std::invalid_argument("it has a game that 'pentad match' did not save");
        }
        while (game.position.stones().size() > game.opening_length) game.position.undo();
        const auto [pair, is_new] =
            pairs.try_emplace({(number - 1) / 2, move_string(game.position)}, pair_count);
        MatchGame result{.index = 2 * pair->second + (number - 1) % 2};
        result.game.outcome = *game.outcome;
        tally.add(result);
        if (is_new) {
            ++pair_count;
        } else {
            pairs.erase(pair);
        }
    });
}

}  // namespace

int score_command(Arguments arguments) {
    std::vector<std::string> files;
    Options options("score FILE.sgf...",
                    "Adds up the games that matches between the same A and B have saved.");
    options.add_operands(files);
    if (!options.parse(arguments)) return 0;
    if (files.empty())
        throw std::invalid_argument("name at least one file from 'pentad match --save'");

    Tally tally;
    int pair_count = 0;
    for (const std::string& file : files) add_games(file, tally, pair_count);
    fmt::print("{}", score_text(tally));
    return 0;
}

}  // namespace pentad
