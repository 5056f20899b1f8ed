#pragma once

#include <cstdint>
#include <memory>
#include <stop_token>
#include <string_view>

#include "engine/core/position.h"
#include "engine/search/limits.h"
#include "engine/search/report.h"

namespace pentad {

struct Network;
struct Tuning;

/// A position and limits in, reports and a move out. Engines share no mutable state, so a process
/// can run many; each one is used by one thread at a time.
class Engine {
public:
    static constexpr std::uint64_t default_memory_limit = std::uint64_t{256} << 20U;
    static constexpr int max_threads = 64;

    /// Cheap: the hash table grows only as searches fill it.
    Engine();
    Engine(Engine&&) noexcept;
    Engine& operator=(Engine&&) noexcept;
    ~Engine();

    /// Bounds the whole process, in bytes, by using a smaller table and fewer threads.
    void set_memory_limit(std::uint64_t bytes);
    /// Clamped to between 1 and `max_threads`.
    void set_threads(int count);
    /// Each seed but 0 tips close decisions its own way, which varies the games.
    void set_seed(std::uint64_t seed);
    /// Replaces the built-in networks, under every rule. Null brings them back.
    void set_network(std::shared_ptr<const Network> network);
    /// Replaces the search's constants, which must be within their ranges.
    void set_tuning(const Tuning& tuning);
    /// Chooses the vector kernels: auto, scalar, baseline, avx2 or avx512. Throws
    /// std::invalid_argument for another name, or for one that this CPU cannot run.
    void set_isa(std::string_view name);
    [[nodiscard]] std::string_view isa() const;

    /// Forgets earlier searches, in constant time.
    void new_game();

    /// Searches a position that has a free cell, until a limit is met or `stop` is requested.
    /// `reporter` is called on this thread after each depth, as soon as a result is forced, and
    /// last with the report that is returned.
    Report think(const Position& position, const Limits& limits, const Reporter& reporter = {},
                 const std::stop_token& stop = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pentad
