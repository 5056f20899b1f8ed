#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/best_moves.h"

namespace pentad {

/// What a whole study may spend.
struct Effort {
    Milliseconds time{};
    /// Takes the place of the time, so that one thread gives the same result on any machine.
    std::optional<std::uint64_t> nodes{};
    int threads = 1;
};

/// Spreads an effort over many related searches. A share is a fraction of the whole effort.
class Searcher {
public:
    explicit Searcher(const Effort& effort, std::stop_token stop = {});

    /// The share that is gone. Any thread may ask.
    [[nodiscard]] double spent() const;
    /// The share that remains, which is none after a stop.
    [[nodiscard]] double left() const { return is_stopped() ? 0 : 1 - spent(); }
    /// The share that takes about that long.
    [[nodiscard]] double share_of(std::chrono::duration<double> time) const;
    [[nodiscard]] bool is_stopped() const { return stop_.stop_requested(); }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] Milliseconds elapsed() const;

    /// Takes a short look even if nothing is left, so that every answer has a search behind it.
    [[nodiscard]] Report best_move(const Position& position, double share,
                                   const std::optional<CellSet>& moves = {});
    /// The same for several lines, with all that is left.
    [[nodiscard]] std::vector<Report> best_lines(const Position& position, int count,
                                                 const std::optional<CellSet>& moves,
                                                 const LinesReporter& reporter);

private:
    /// `search` takes limits and a stop token, and returns lines, the best first.
    std::vector<Report> spend(double share, std::uint64_t least_nodes, const auto& search);

    Effort effort_;
    std::stop_token stop_;
    Engine engine_;
    Clock::time_point start_ = Clock::now();
    std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace pentad
