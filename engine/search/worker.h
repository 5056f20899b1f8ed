#pragma once

#include <memory>

#include "engine/eval/evaluator.h"
#include "engine/search/job.h"
#include "engine/search/report.h"
#include "engine/threat/vct_table.h"

namespace pentad {

/// One thread's search, with what it keeps from move to move.
class Worker {
public:
    /// Worker 0 is the leader.
    Worker(int index, const Kernels& kernels);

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
