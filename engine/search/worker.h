#pragma once

#include <memory>

#include "engine/core/position.h"
#include "engine/eval/evaluator.h"
#include "engine/search/budget.h"
#include "engine/search/report.h"
#include "engine/search/table.h"
#include "engine/threat/vct.h"

namespace pentad {

/// What the threads of one search share.
struct SearchJob {
    const Position& position;
    Table& table;
    Budget& budget;
    std::uint64_t seed;
};

/// One thread's search, with what it keeps from move to move.
class Worker {
public:
    /// Worker 0 leads: it runs the VCT solver and decides when the search ends.
    Worker(int index, const Network& network, const Kernels& kernels);

    /// Deepens until the budget ends or the result is forced.
    [[nodiscard]] Report run(const SearchJob& job, const Reporter& reporter);
    void new_game();

    /// Upper bounds on the memory of any worker, its stack included, and of the leader's solver.
    static constexpr std::size_t max_bytes = Evaluator::max_bytes() + (std::size_t{1} << 20U);
    static constexpr std::size_t solver_entries = std::size_t{1} << 16U;
    static constexpr std::size_t solver_bytes = solver_entries * VctTable::bytes_per_entry;

private:
    int index_;
    Evaluator evaluator_;
    std::unique_ptr<VctTable> solver_table_;
};

}  // namespace pentad
