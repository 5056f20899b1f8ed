#include "tools/match/saved_tally.h"

#include <map>

#include "protocol/files/game_file.h"
#include "protocol/files/move_string.h"
#include "protocol/text.h"

namespace pentad {
namespace {

/// The two games of a pair have neighbouring numbers and one opening. A file that was appended to
/// has the same number several times.
void add_games(const std::string& file, Tally& tally, int& pair_count) {
    using Pairing = std::pair<int, std::string>;
    std::map<Pairing, int> open_pairs;
    read_games(file, Position(), [&](GameRecord game) {
        const int number = parse_number<int>(game.properties["GN"]).value_or(0);
        if (number < 1 || !game.outcome) {
            throw std::invalid_argument("it has a game that 'pentad match' did not save");
        }
        while (game.position.stones().size() > game.opening_length) game.position.undo();
        const int half = (number - 1) % 2;
        const Pairing pairing{(number - 1) / 2, move_string(game.position)};
        // A game that was played again starts its pair afresh.
        const auto other = open_pairs.extract(pairing);
        const bool completes = other && other.mapped() % 2 != half;
        MatchGame result{.index = completes ? other.mapped() ^ 1 : 2 * pair_count++ + half};
        result.game.outcome = *game.outcome;
        tally.add(result);
        if (!completes) open_pairs[pairing] = result.index;
    });
}

}  // namespace

Tally tally_of_saved_games(std::span<const std::string> files) {
    Tally tally;
    int pair_count = 0;
    for (const std::string& file : files) add_games(file, tally, pair_count);
    return tally;
}

}  // namespace pentad
