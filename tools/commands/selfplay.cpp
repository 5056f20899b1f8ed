#include "tools/train/selfplay.h"

#include <atomic>
#include <future>
#include <limits>
#include <map>
#include <mutex>

#include "engine/core/hash.h"
#include "protocol/files/file.h"
#include "tools/cli/progress_bar.h"
#include "tools/commands/commands.h"
#include "tools/commands/selfplay_options.h"

namespace pentad {
namespace {

constexpr std::uint64_t family_size = std::tuple_size_v<GameFamily>;

/// Appends families of games in the order of their numbers, whichever thread finishes first. The
/// file then depends on the seed alone, and its length says where to resume.
class OrderedLog {
public:
    OrderedLog(std::filesystem::path path, std::uint64_t held, std::uint64_t total)
        : path_(std::move(path)),
          first_(held),
          next_(held),
          total_(total),
          bar_(total - held, "games") {}

    void add(std::uint64_t family, GameFamily games) {
        const std::scoped_lock lock(mutex_);
        for (std::uint64_t i = 0; i < family_size; ++i) {
            const std::uint64_t number = family * family_size + i;
            if (number >= next_ && number < total_) waiting_.emplace(number, std::move(games[i]));
        }
        while (const auto game = waiting_.extract(next_)) {
            append_to_file(path_, encode_game(game.mapped()));
            positions_ += game.mapped().moves.size();
            ++next_;
        }
        bar_.update(next_ - first_, fmt::format("{} positions", positions_));
    }

    void print_summary() {
        bar_.print(fmt::format("{}: {} games, of which {} are new, with {} positions",
                               path_.string(), next_, next_ - first_, positions_));
    }

private:
    std::filesystem::path path_;
    std::uint64_t first_;
    std::uint64_t next_;
    std::uint64_t total_;
    std::uint64_t positions_ = 0;
    std::map<std::uint64_t, LoggedGame> waiting_;
    std::mutex mutex_;
    ProgressBar bar_;
};

}  // namespace

int selfplay_command(Arguments arguments) {
    SelfplaySettings settings;
    std::filesystem::path output;
    std::uint64_t games = 80'000;
    std::uint64_t seed = 1;
    int threads = 1;
    Options options("selfplay --output FILE [options]",
                    "Plays games for training. If FILE exists, it goes on where that ends.");
    options.add_path("output", output, "where the games go");
    options.require("output");
    add_selfplay_options(options, settings);
    options.add_number("games", games, 1, 100'000'000,
                       "how many the file should hold; 15 in 16 are short branches");
    options.add_number("seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                       "decides every game; give each file its own");
    options.add_number("threads", threads, 1, 1024, "games played at once");
    if (!options.parse(arguments)) return 0;

    const std::uint64_t held = open_game_log(output);
    OrderedLog log(output, held, std::max(games, held));
    std::atomic<std::uint64_t> next_family = held / family_size;
    const auto play = [&] {
        Engine engine = engine_for(settings);
        try {
            for (std::uint64_t family = 0; (family = next_family++) * family_size < games;) {
                log.add(family, play_family(engine, settings, scramble(seed) + family));
            }
        } catch (...) {
            // Stops the other threads, whose games could no longer be written.
            next_family = games;
            throw;
        }
    };
    std::vector<std::future<void>> players(threads);
    for (auto& player : players) player = std::async(std::launch::async, play);
    for (auto& player : players) player.get();
    log.print_summary();
    return 0;
}

}  // namespace pentad
