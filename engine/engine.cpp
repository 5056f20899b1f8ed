#include "engine/engine.h"

#include <algorithm>
#include <future>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "engine/search/worker.h"

namespace pentad {
namespace {

constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20U;
/// The program, its libraries, buffers and tables, three shipped networks, a loaded one and its
/// file.
constexpr std::uint64_t fixed_bytes = 9 * mebibyte + 5 * sizeof(Network) + Worker::solver_bytes;
constexpr std::uint64_t largest_table = std::uint64_t{64} << 30U;
/// A shorter search is over before other threads are of any help.
constexpr std::uint64_t nodes_worth_a_thread = 2000;

/// A proof beats an estimate, and a deeper estimate a shallower one.
bool is_better_informed(const Report& report, const Report& other) {
    if (is_forced(other.score)) return false;
    return is_forced(report.score) || report.depth > other.depth;
}

}  // namespace

struct Engine::State {
    /// Replaces the shipped networks, under every rule.
    std::shared_ptr<const Network> network;
    const Kernels* kernels = &kernels_named("auto");
    std::uint64_t memory_limit = default_memory_limit;
    int threads_wanted = 1;
    std::uint64_t seed = 0;
    Tuning tuning;
    Table table;
    /// What the table was last allowed. It has less if the system refused.
    std::uint64_t table_bytes = 0;
    /// Of the last search and of those that it followed up.
    std::uint64_t related_nodes = 0;
    std::vector<std::unique_ptr<Worker>> workers;

    [[nodiscard]] std::uint64_t spare_bytes() const {
        return memory_limit - std::min(memory_limit, fixed_bytes);
    }
    /// Threads get at most half of the memory.
    [[nodiscard]] int threads() const {
        return static_cast<int>(
            std::clamp<std::uint64_t>(spare_bytes() / 2 / Worker::max_bytes, 1, threads_wanted));
    }
    [[nodiscard]] std::uint64_t max_table_bytes() const {
        const std::uint64_t spare = spare_bytes();
        return std::min(spare - std::min(spare, threads() * Worker::max_bytes), largest_table);
    }

    void release_excess() {
        if (std::ssize(workers) > threads()) workers.resize(threads());
        if (table_bytes != max_table_bytes()) table.release();
    }

    void prepare(const Limits& limits) {
        try {
            while (std::ssize(workers) < threads()) {
                workers.push_back(
                    std::make_unique<Worker>(static_cast<int>(workers.size()), *kernels));
            }
        } catch (const std::bad_alloc&) {
            if (workers.empty()) throw;
        }
        if (!table.is_reserved()) table.reserve(table_bytes = max_table_bytes());
        if (limits.is_follow_up) {
            table.grow_for(related_nodes);
        } else {
            related_nodes = 0;
            table.start_search();
        }
    }
};

Engine::Engine() : state_(std::make_unique<State>()) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::set_memory_limit(std::uint64_t bytes) {
    state_->memory_limit = bytes;
    state_->release_excess();
}

void Engine::set_threads(int count) {
    state_->threads_wanted = std::clamp(count, 1, max_threads);
    state_->release_excess();
}

void Engine::set_seed(std::uint64_t seed) {
    if (std::exchange(state_->seed, seed) != seed) new_game();
}

void Engine::set_network(std::shared_ptr<const Network> network) {
    state_->workers.clear();
    state_->network = std::move(network);
    new_game();
}

void Engine::set_tuning(const Tuning& tuning) {
    state_->tuning = tuning;
}

void Engine::set_isa(std::string_view name) {
    const Kernels* kernels = &kernels_named(name);
    if (std::exchange(state_->kernels, kernels) != kernels) state_->workers.clear();
}

std::string_view Engine::isa() const {
    return state_->kernels->name;
}

void Engine::new_game() {
    state_->table.clear();
    state_->related_nodes = 0;
    for (const auto& worker : state_->workers) worker->new_game();
}

Report Engine::think(const Position& position, const Limits& limits, const Reporter& reporter,
                     const std::stop_token& stop) {
    if (position.is_full()) throw std::invalid_argument("the board is full");
    Budget budget(limits, position.free_count(), stop);
    if (limits.moves && std::ranges::none_of(limits.moves->list(),
                                             [&](Cell cell) { return position.is_legal(cell); })) {
        throw std::invalid_argument("none of the moves to consider is legal");
    }
    state_->prepare(limits);
    const Network& network = state_->network ? *state_->network : shipped_network(position.rule());
    const SearchJob job{position, network, state_->tuning, state_->table, budget, state_->seed};

    const auto work = [&](std::size_t index, const Reporter& progress) {
        try {
            Report report = state_->workers[index]->run(job, progress);
            if (index == 0 || is_forced(report.score)) budget.end();
            return report;
        } catch (...) {
            budget.end();
            throw;
        }
    };
    std::vector<std::future<Report>> helpers;
    try {
        const bool is_short = limits.nodes && *limits.nodes < nodes_worth_a_thread;
        for (std::size_t i = 1; i < state_->workers.size() && !is_short; ++i) {
            helpers.push_back(std::async(std::launch::async, work, i, Reporter{}));
        }
    } catch (const std::system_error&) {
        // The system has no more threads to give. Those that started are enough.
    }

    Report best = work(0, reporter);
    for (std::future<Report>& helper : helpers) {
        const Report report = helper.get();
        if (is_better_informed(report, best)) best = report;
    }
    // A renju win by a foul may end a ply early, when black has no other cell left.
    if (is_forced(best.score) && plies_to_five(best.score) > position.free_count()) {
        best.score =
            is_win(best.score) ? win_in(position.free_count()) : loss_in(position.free_count());
    }
    best.nodes = budget.nodes();
    state_->related_nodes += best.nodes;
    best.time = budget.elapsed();
    if (reporter) reporter(best);
    return best;
}

}  // namespace pentad
