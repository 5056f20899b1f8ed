#include <algorithm>
#include <iterator>

#include "tools/commands/commands.h"
#include "tools/study/calibration.h"
#include "tools/study/study_json.h"

namespace pentad {

int calibrate_command(Arguments arguments) {
    std::vector<std::string> files;
    bool json = false;
    Options options("calibrate GAMES... [options]",
                    "Compares the winning chances in files from 'pentad selfplay' with how those "
                    "games ended.");
    options.add_operands(files);
    options.add_flag("json", json, "print the result as JSON");
    if (!options.parse(arguments)) return 0;
    if (files.empty()) throw std::invalid_argument("name a file from 'pentad selfplay'");

    std::vector<LoggedGame> games;
    for (const std::string& file : files) {
        GameLog log = read_game_log(file);
        std::ranges::move(log.games, std::back_inserter(games));
    }
    const Calibration calibration = calibrate(games);
    if (json) {
        print_as_json(calibration);
    } else {
        fmt::print("{}", calibration_text(calibration));
    }
    return 0;
}

}  // namespace pentad
