#include <limits>

#include "engine/core/hash.h"
#include "protocol/files/file.h"
#include "tools/cli/progress_bar.h"
#include "tools/commands/commands.h"
#include "tools/commands/selfplay_options.h"
#include "tools/train/selfplay.h"
#include "tools/train/spsa.h"

namespace pentad {
namespace {

constexpr std::size_t max_state_bytes = std::size_t{1} << 20U;
constexpr std::uint64_t pairs_between_saves = 50;

}  // namespace

int tune_command(Arguments arguments) {
    SelfplaySettings settings{.nodes = 10'000};
    std::filesystem::path state;
    std::filesystem::path save;
    std::uint64_t games = 40'000;
    std::uint64_t seed = 1;
    double rate = 0.012;
    Options options("tune --state FILE [options]",
                    "Tunes the search's constants by SPSA. If FILE exists, it goes on from there.");
    options.add_path("state", state, "where the constants are kept");
    options.require("state");
    add_selfplay_options(options, settings);
    options.add_number("games", games, 2, 100'000'000, "how many to have played at the end");
    options.add_number("rate", rate, 0.0, 1.0, "the first learning rate");
    options.add_number("seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                       "decides the openings and the trials");
    options.add_path("save", save, "a file of self-play games to add these to");
    if (!options.parse(arguments)) return 0;

    Spsa spsa = std::filesystem::exists(state) ? parse_file(state, max_state_bytes, Spsa::from_text)
                                               : Spsa();
    write_file(state, spsa.text(), IfExists::replace);
    if (!save.empty()) open_game_log(save);
    std::array engines{engine_for(settings), engine_for(settings)};

    const std::uint64_t first = spsa.pairs();
    const std::uint64_t pairs = std::max(games / 2, first);
    ProgressBar bar(pairs - first, "pairs");
    std::string unsaved;
    while (spsa.pairs() < pairs) {
        const std::uint64_t pair_seed = scramble(seed) + spsa.pairs();
        const std::array<Tuning, 2> rivals = spsa.rivals(pair_seed);
        for (std::size_t i = 0; i < engines.size(); ++i) engines[i].set_tuning(rivals[i]);
        const GamePair pair = play_pair(engines, settings, pair_seed);
        const double done = static_cast<double>(spsa.pairs()) / static_cast<double>(pairs);
        spsa.learn(pair_seed, pair.lead, rate * (1 - done));
        for (const LoggedGame& game : pair.games) unsaved += encode_game(game);
        if (spsa.pairs() % pairs_between_saves == 0 || spsa.pairs() == pairs) {
            // In this order, a kill between the two cannot save a game twice.
            write_file(state, spsa.text(), IfExists::replace);
            if (!save.empty()) append_to_file(save, unsaved);
            unsaved.clear();
        }
        bar.update(spsa.pairs() - first);
    }
    const Tuning tuned = spsa.tuning();
    for (const Tunable& tunable : tunables) {
        bar.print(fmt::format("X({}, {}, {}, {})", tunable.name, tuned.*tunable.member, tunable.low,
                              tunable.high));
    }
    return 0;
}

}  // namespace pentad
