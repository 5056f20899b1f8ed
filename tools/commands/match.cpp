#include "tools/match/match.h"

#include <cstdlib>

#include "protocol/files/file.h"
#include "protocol/files/opening_file.h"
#include "protocol/files/sgf.h"
#include "tools/cli/interrupt.h"
#include "tools/cli/progress_bar.h"
#include "tools/commands/commands.h"
#include "tools/match/match_options.h"
#include "tools/match/summary.h"
#include "tools/train/openings.h"

namespace pentad {
namespace {

std::vector<Position> openings_from_file(const MatchOptions& options) {
    std::vector<Position> openings = read_openings(options.openings_file, options.size);
    for (std::size_t i = 0; i < openings.size(); ++i) {
        openings[i].set_rule(options.rule);
        if (openings[i].outcome()) {
            throw std::invalid_argument(fmt::format("{}: opening {} is already over in {}",
                                                    options.openings_file.string(), i + 1,
                                                    name_of(options.rule)));
        }
    }
    return openings;
}

std::vector<Position> choose_openings(const MatchOptions& options) {
    if (!options.openings_file.empty()) return openings_from_file(options);
    const int pairs = (options.settings.games + 1) / 2;
    ProgressBar progress(pairs, "openings");
    return balanced_openings(options.size, pairs, options.seed, options.rule,
                             [&](int done) { progress.update(done); });
}

std::string limits_text(const EngineSettings& engine) {
    std::string text = fmt::format("{} ms a move", engine.turn_time.count());
    if (engine.game_time) text += fmt::format(", {} ms a game", engine.game_time->count());
    if (engine.nodes) text += fmt::format(", {} nodes", *engine.nodes);
    for (const auto& [key, value] : engine.info) text += fmt::format(", {}={}", key, value);
    return text;
}

std::string heading(const MatchOptions& options) {
    const MatchSettings& settings = options.settings;
    std::string text;
    for (const Side side : both_sides) {
        const EngineSettings& engine = settings.engines[index_of(side)];
        text += fmt::format("{}: {} ({})\n", name_of(side), engine.command, limits_text(engine));
    }
    const bool repeats = 2 * std::ssize(settings.openings) < settings.games;
    return text + fmt::format("Board {}x{}, {}, games {}, openings {}{}\n", options.size.width,
                              options.size.height, name_of(options.rule), settings.games,
                              settings.openings.size(), repeats ? " (they will repeat)" : "");
}

GameRecord record_of(const MatchGame& result, const MatchOptions& options) {
    const RefereedGame& game = result.game;
    GameRecord record{.position = game.position,
                      .opening_length = game.opening_length(),
                      .notes = std::vector<MoveNote>(game.opening_length()),
                      .outcome = game.outcome,
                      .reason = game.reason(),
                      .black = options.names[index_of(result.side_playing(Color::black))],
                      .white = options.names[index_of(result.side_playing(Color::white))],
                      .event = fmt::format("{} x {}", options.names[0], options.names[1]),
                      .properties = {{"GN", std::to_string(result.index + 1)},
                                     {"DT", date_text(std::chrono::system_clock::now())}}};
    for (const MoveReply& reply : game.replies) {
        record.notes.push_back({.time = std::chrono::round<Milliseconds>(reply.time)});
    }
    return record;
}

void print_incidents(const MatchGame& result, ProgressBar& progress) {
    const auto print = [&](Color color, std::string_view incident) {
        progress.print(fmt::format("Game {}: {} {}", result.index + 1,
                                   name_of(result.side_playing(color)), incident));
    };
    if (const std::optional<Forfeit>& forfeit = result.game.forfeit) {
        print(forfeit->loser,
              fmt::format("forfeits ({}): {}", name_of(forfeit->fault), forfeit->detail));
    }
    for (const Color color : both_colors) {
        if (result.game.missed_announced_win(color))
            print(color, "announced a win and did not win");
    }
}

Tally play_with_progress(const MatchOptions& options, std::stop_source stop) {
    Tally tally;
    ProgressBar progress(options.settings.games, "games");
    progress.print(heading(options));
    const auto on_game = [&](const MatchGame& result) {
        if (!options.games_file.empty()) {
            append_to_file(options.games_file, format_sgf(record_of(result, options)));
        }
        tally.add(result);
        print_incidents(result, progress);
        progress.update(tally.games(), standing_text(tally, options.sprt));
        if (options.sprt && options.sprt->verdict(tally.pairs()) != Sprt::Verdict::undecided) {
            stop.request_stop();
        }
    };
    play_match(options.settings, on_game, stop);
    return tally;
}

}  // namespace

int match_command(Arguments arguments) {
    std::optional<MatchOptions> options = parse_match_options(arguments);
    if (!options) return EXIT_SUCCESS;
    if (const std::filesystem::path& file = options->games_file; !file.empty()) {
        if (options->append) {
            append_to_file(file, "");
        } else {
            require_writable(file, IfExists::fail);
        }
    }
    options->settings.openings = choose_openings(*options);

    const std::stop_source stop;
    const InterruptGuard interrupt(stop);
    fmt::print("{}", summary_text(play_with_progress(*options, stop), options->sprt));
    return InterruptGuard::exit_status();
}

}  // namespace pentad
