#include "tools/match/match.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include <fmt/core.h>

namespace pentad {
namespace {

/// Hands games out to boards. Each board is a thread with its own process of both engines.
class Scheduler {
public:
    Scheduler(const MatchSettings& settings, const std::function<void(const MatchGame&)>& on_game,
              std::stop_source stop)
        : settings_(settings), on_game_(on_game), stop_(std::move(stop)) {}

    void run() {
        std::vector<std::jthread> boards(std::min(settings_.concurrency, settings_.games));
        for (std::jthread& board : boards) board = std::jthread([this] { run_board(); });
        boards.clear();
        if (error_) std::rethrow_exception(error_);
    }

private:
    using Engines = std::array<RemoteEngine, 2>;

    void run_board() {
        try {
            Engines engines{RemoteEngine(settings_.engines[0], stop_.get_token()),
                            RemoteEngine(settings_.engines[1], stop_.get_token())};
            for (const Side side : both_sides) check_start(engines[index_of(side)], side);
            for (int index = next_game_++; index < settings_.games; index = next_game_++) {
                const MatchGame game = play(engines, index);
                const std::scoped_lock lock(mutex_);
                if (stop_.stop_requested()) return;
                on_game_(game);
            }
        } catch (const Stopped&) {
            // An unfinished game does not count.
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            if (stop_.request_stop()) error_ = std::current_exception();
        }
    }

    /// A wrong path or board size is the user's mistake, and must not turn into a lost match.
    void check_start(RemoteEngine& engine, Side side) const {
        try {
            const Position& opening = settings_.openings.front();
            engine.start_game(opening.size(), opening.rule());
        } catch (const EngineFault& fault) {
            throw std::runtime_error(fmt::format("cannot start engine {} ({}): {}", name_of(side),
                                                 settings_.engines[index_of(side)].command,
                                                 fault.what()));
        }
    }

    [[nodiscard]] MatchGame play(Engines& engines, int index) const {
        MatchGame result{.index = index};
        result.game = referee_game(engines[index_of(result.side_playing(Color::black))],
                                   engines[index_of(result.side_playing(Color::white))],
                                   settings_.openings[result.pair() % settings_.openings.size()],
                                   settings_.draw_after);
        result.peak_memory = {engines[0].peak_memory(), engines[1].peak_memory()};
        return result;
    }

    const MatchSettings& settings_;
    const std::function<void(const MatchGame&)>& on_game_;
    std::stop_source stop_;
    std::atomic<int> next_game_ = 0;
    std::mutex mutex_;
    std::exception_ptr error_;
};

}  // namespace

void play_match(const MatchSettings& settings, const std::function<void(const MatchGame&)>& on_game,
                std::stop_source stop) {
    Scheduler(settings, on_game, std::move(stop)).run();
}

}  // namespace pentad
