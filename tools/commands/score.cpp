#include "tools/commands/commands.h"
#include "tools/match/saved_tally.h"
#include "tools/match/summary.h"

namespace pentad {

int score_command(Arguments arguments) {
    std::vector<std::string> files;
    Options options("score FILE.sgf...",
                    "Adds up the games that matches between the same A and B have saved.");
    options.add_operands(files);
    if (!options.parse(arguments)) return 0;
    if (files.empty())
        throw std::invalid_argument("name at least one file from 'pentad match --save'");

    fmt::print("{}", score_text(tally_of_saved_games(files)));
    return 0;
}

}  // namespace pentad
