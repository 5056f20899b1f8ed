#include "tools/match/match_options.h"

#include <limits>

namespace pentad {
namespace {

constexpr int default_games = 100;
constexpr int default_sprt_games = 2000;
constexpr int max_games = 10'000'000;
constexpr int max_concurrency = 256;
constexpr double max_elo = 1000;
constexpr int max_megabytes = 1 << 20;
constexpr int default_megabytes = 350;
constexpr Milliseconds default_turn_time{200};
constexpr int default_tolerance = 1000;
constexpr int max_delay = 10'000;
/// With only a node limit, a turn time is still needed to catch an engine that hangs.
constexpr Milliseconds node_limited_turn_time{60'000};

constexpr std::string_view description =
    R"(Referees a match between two Gomocup programs. A and B are paths or quoted command lines.
Each opening is played twice, with the colours swapped. Ctrl-C prints the result so far.

The options from --time on set both sides. With -a or -b after the name, as in --time-a 50, they
set one side and take precedence.)";

std::pair<std::string, std::string> parse_info(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == 0 || equals == std::string_view::npos ||
        text.find_first_of(whitespace) < equals ||
        text.find_first_of("\r\n") != std::string_view::npos) {
        throw std::invalid_argument(fmt::format("expected KEY=VALUE, not '{}'", excerpt(text)));
    }
    return {std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

Sprt parse_sprt(std::string_view text) {
    const std::vector<std::string_view> bounds = split(text, ", ");
    if (bounds.size() == 2) {
        const Sprt sprt{.elo0 = parse_in_range(bounds[0], -max_elo, max_elo),
                        .elo1 = parse_in_range(bounds[1], -max_elo, max_elo)};
        if (sprt.elo0 < sprt.elo1) return sprt;
    }
    throw std::invalid_argument(
        fmt::format("expected a lower and a higher Elo, such as 0,20, not '{}'", text));
}

/// The options that can differ between the sides, as given for one side or for both.
struct SideOptions {
    std::optional<int> turn_time;
    std::optional<int> game_time;
    std::optional<std::uint64_t> nodes;
    std::optional<int> megabytes;
    std::optional<int> delay;
    std::optional<int> tolerance;
    std::vector<std::pair<std::string, std::string>> info;
};

/// The variants for one side have a suffix, and stay out of the help's list.
void add_side_options(Options& options, SideOptions& side, const std::string& suffix) {
    constexpr int max_time = std::numeric_limits<int>::max();
    const auto help = [&](const std::string& text) { return suffix.empty() ? text : ""; };
    options.add_number(
        "time" + suffix, side.turn_time, 0, max_time,
        help(fmt::format("ms for a move (default: {}, unless there is another limit)",
                         default_turn_time.count())));
    options.add_number("game-time" + suffix, side.game_time, 1, max_time,
                       help("ms for all of a side's moves in a game"));
    options.add_number("nodes" + suffix, side.nodes, 1, std::numeric_limits<std::int64_t>::max(),
                       help("nodes for a move, sent as INFO max_node"));
    options.add_number("memory" + suffix, side.megabytes, 0, max_megabytes,
                       help(fmt::format("MB, sent as INFO max_memory; 0 is no limit (default: {})",
                                        default_megabytes)));
    options.add_number("delay" + suffix, side.delay, 0, max_delay,
                       help("ms from an engine's reply to its next request, off the clock"));
    options.add_number("tolerance" + suffix, side.tolerance, 0, max_time,
                       help(fmt::format("ms that a move may be late before it loses (default: {})",
                                        default_tolerance)));
    options.add("info" + suffix, "KEY=VALUE", help("a further INFO line; may be repeated"),
                [&side](const std::string& text) { side.info.push_back(parse_info(text)); });
}

EngineSettings engine_settings(std::string command, const SideOptions& own,
                               const SideOptions& shared) {
    const auto given = [&](auto option) { return own.*option ? own.*option : shared.*option; };
    EngineSettings settings{.command = std::move(command)};
    settings.nodes = given(&SideOptions::nodes);
    if (const auto time = given(&SideOptions::game_time)) settings.game_time = Milliseconds(*time);
    const auto turn_time = given(&SideOptions::turn_time);
    settings.turn_time = turn_time
                             ? Milliseconds(*turn_time)
                             : settings.game_time.value_or(settings.nodes ? node_limited_turn_time
                                                                          : default_turn_time);
    settings.tolerance = Milliseconds(given(&SideOptions::tolerance).value_or(default_tolerance));
    settings.send_delay = Milliseconds(given(&SideOptions::delay).value_or(0));
    const std::uint64_t megabytes = given(&SideOptions::megabytes).value_or(default_megabytes);
    settings.memory_limit = megabytes << 20U;
    settings.info = shared.info;
    settings.info.insert(settings.info.end(), own.info.begin(), own.info.end());
    return settings;
}

void add_match_options(Options& options, MatchOptions& match, std::optional<int>& games) {
    options.add_number("games", games, 1, max_games,
                       fmt::format("games to play (default: {}, or at most {} with --sprt)",
                                   default_games, default_sprt_games));
    options.add_board_size(match.size);
    options.add_rule(match.rule);
    options.add_path("openings", match.openings_file,
                     "openings as offsets from the centre (default: generate balanced ones)");
    options.add_number("seed", match.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                       "seed for generated openings");
    options.add_number("concurrency", match.settings.concurrency, 1, max_concurrency,
                       "games to play at once");
    options.add_number("draw-after", match.settings.draw_after, 1, max_board_area,
                       "call a draw at this many stones");
    options.add("sprt", "ELO0,ELO1", "stop once it is clear which of the two A's lead is nearer to",
                [&match](const std::string& text) { match.sprt = parse_sprt(text); });
    options.add_path("save", match.games_file, "write the games to a new SGF file");
    options.add_flag("append", match.append, "let --save add to a file that exists");
    options.add_text("name-a", "NAME", match.names[0], "A's name in saved games");
    options.add_text("name-b", "NAME", match.names[1], "B's name in saved games");
}

}  // namespace

std::optional<MatchOptions> parse_match_options(Arguments arguments) {
    MatchOptions match;
    std::vector<std::string> commands;
    std::optional<int> games;
    SideOptions shared;
    std::array<SideOptions, 2> own;

    Options options("match A B [options]", std::string(description));
    options.add_operands(commands);
    add_match_options(options, match, games);
    add_side_options(options, shared, "");
    add_side_options(options, own[0], "-a");
    add_side_options(options, own[1], "-b");
    if (!options.parse(arguments)) return std::nullopt;
    if (commands.size() != both_sides.size()) {
        throw std::invalid_argument(
            fmt::format("match needs two engines, not {}; put quotes around a command with spaces",
                        commands.size()));
    }

    match.settings.games = games.value_or(match.sprt ? default_sprt_games : default_games);
    for (const Side side : both_sides) {
        const std::size_t i = index_of(side);
        match.settings.engines[i] = engine_settings(commands[i], own[i], shared);
        if (match.names[i].empty()) {
            match.names[i] = fmt::format("{}: {}", name_of(side), commands[i]);
        }
    }
    return match;
}

}  // namespace pentad
