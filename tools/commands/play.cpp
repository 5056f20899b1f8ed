#include <cstdlib>
#include <iostream>
#include <limits>

#include "tools/commands/commands.h"
#include "tools/play/narration.h"
#include "tools/play/plain_mode.h"
#include "tools/play/screen/screen_mode.h"

namespace pentad {
namespace {

using play::Seat;
using play::Session;
using play::Strength;

struct PlayOptions {
    play::SessionOptions session{.autosave_folder = play::Autosave::default_folder()};
    std::optional<int> level{};
    std::optional<int> time{};
    std::vector<std::string> files{};
    bool two_players = false;
    bool resume = false;
    bool plain = false;
};

Seat engine_seat_against(std::string_view color) {
    if (lower_case(color) == "black") return Seat::second;
    if (lower_case(color) == "white") return Seat::first;
    throw std::invalid_argument(fmt::format("expected black or white, not '{}'", color));
}

std::optional<PlayOptions> parse_play_options(Arguments arguments) {
    PlayOptions chosen;
    play::GameSetup& setup = chosen.session.setup;
    const Strength usual;
    Options options("play [GAME] [options]",
                    "Plays a game against Pentad, or between two people. GAME is a file or a move "
                    "string to go\non from.");
    options.add_operands(chosen.files);
    options.add_number("level", chosen.level, Level::lowest, Level::highest,
                       fmt::format("1, which a beginner beats, to 10 (default: {}; 10 with --time)",
                                   usual.level.number()));
    options.add_number(
        "time", chosen.time, 0, std::numeric_limits<int>::max(),
        fmt::format("ms that level 10 may take for a move (default: {})", usual.time.count()));
    options.add("color", "COLOR",
                "your colour: black, which moves first, or white (default: black)",
                [&](const std::string& text) {
                    setup.engine_seat = engine_seat_against(text);
                    chosen.session.keeps_seats = true;
                });
    options.add_board_size(setup.size);
    options.add_rule(setup.rule);
    options.add_flag("swap2", setup.swap2, "open with Swap2, in which 'black' offers first");
    options.add_flag("two-players", chosen.two_players, "two people play each other");
    options.add_flag("resume", chosen.resume, "continue the last unfinished game");
    options.add_flag("plain", chosen.plain, "line by line, as when there is no terminal");
    options.add_number("seed", chosen.session.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                       "makes levels 1 to 9 repeat their games (default: a new one each game)");
    if (!options.parse(arguments)) return std::nullopt;
    if (chosen.files.size() > (chosen.resume ? 0U : 1U)) {
        throw std::invalid_argument("name one game, or --resume");
    }
    play::SessionOptions& session = chosen.session;
    if (chosen.two_players) {
        setup.engine_seat.reset();
        session.keeps_seats = true;
    }
    // A time alone asks for the level that uses one.
    if (chosen.time) session.strength = {Level(), Milliseconds(*chosen.time)};
    if (chosen.level) session.strength.level = Level(*chosen.level);
    session.keeps_time = chosen.time.has_value();
    session.keeps_level = chosen.level || chosen.time;
    return chosen;
}

/// Returns the first words to show.
std::string open_game(Session& session, const PlayOptions& options) {
    std::string news = options.resume ? session.resume() : "";
    if (!options.files.empty()) news = session.load(options.files.front()) + '\n';
    return news + play::status_text(session.game(), session.strength());
}

}  // namespace

int play_command(Arguments arguments) {
    const std::optional<PlayOptions> options = parse_play_options(arguments);
    if (!options) return EXIT_SUCCESS;
    Session session(options->session);
    const std::string greeting = open_game(session, *options);

    std::optional<int> status;
#ifdef PENTAD_FULL_SCREEN
    if (!options->plain) status = play::run_screen(session, greeting);
#endif
    if (!status) play::run_plain(session, greeting, std::cin, std::cout);
    if (const std::string words = session.farewell(); !words.empty()) std::cout << words << '\n';
    return status.value_or(EXIT_SUCCESS);
}

}  // namespace pentad
