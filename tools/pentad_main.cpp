#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include <fmt/core.h>

#include "tools/commands/commands.h"

namespace pentad {
namespace {

struct Subcommand {
    std::string_view name;
    std::string_view summary;
    int (*run)(Arguments);
};

constexpr std::array subcommands{
    Subcommand{"play", "play a game against Pentad", play_command},
    Subcommand{"analyze", "show the best moves and the threats in a position", analyze_command},
    Subcommand{"review", "find the mistakes in a game", review_command},
    Subcommand{"solve", "prove that a position is won or lost", solve_command},
    Subcommand{"verify", "check a proof", verify_command},
    Subcommand{"convert", "convert games between file formats", convert_command},
    Subcommand{"match", "referee a match between two Gomocup programs", match_command},
    Subcommand{"score", "add up the saved games of several matches", score_command},
    Subcommand{"openings", "write balanced openings for matches", openings_command},
    Subcommand{"selfplay", "play games to train on", selfplay_command},
    Subcommand{"train", "fit a network to self-play games", train_command},
    Subcommand{"tune", "tune the search's constants by self-play", tune_command},
    Subcommand{"calibrate", "compare winning chances with self-play results", calibrate_command},
    Subcommand{"bench", "measure speed and print the search's signature", bench_command},
};

void print_help(std::FILE* stream) {
    fmt::print(stream, "Usage: pentad COMMAND [options]\n\nCommands:\n");
    for (const Subcommand& subcommand : subcommands) {
        fmt::print(stream, "  {:<10}{}\n", subcommand.name, subcommand.summary);
    }
    fmt::print(stream,
               "\n'pentad COMMAND --help' lists a command's options, and 'pentad --version' "
               "prints the version.\n");
}

int dispatch(Arguments arguments) {
    if (arguments.empty()) {
        print_help(stderr);
        return EXIT_FAILURE;
    }
    const std::string& name = arguments.front();
    if (name == "--help" || name == "-h" || name == "help") {
        print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (name == "--version") {
        fmt::print("Pentad {}\n", PENTAD_VERSION);
        return EXIT_SUCCESS;
    }
    const auto* const subcommand = std::ranges::find(subcommands, name, &Subcommand::name);
    if (subcommand == subcommands.end()) {
        throw std::invalid_argument(
            fmt::format("unknown command '{}'; 'pentad --help' lists the commands", name));
    }
    return subcommand->run(arguments.subspan(1));
}

}  // namespace
}  // namespace pentad

int main(int argc, char** argv) {
    try {
        return pentad::dispatch(std::vector<std::string>(argv + 1, argv + argc));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "pentad: %s\n", error.what());
        return EXIT_FAILURE;
    }
}
