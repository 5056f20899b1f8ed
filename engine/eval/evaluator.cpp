#include "engine/eval/evaluator.h"

#include <algorithm>

namespace pentad {

Evaluator::Evaluator(const Kernels& kernels)
    : kernels_(kernels),
      state_(std::make_unique_for_overwrite<BoardState>()),
      // NOLINTNEXTLINE(*-avoid-c-arrays)
      effects_(std::make_unique_for_overwrite<StoneEffect[]>(level_count)) {
    state_->network = nullptr;
    state_->patterns = &Patterns::get();
}

void Evaluator::use(const Network& network) {
    if (std::exchange(state_->network, &network) == &network) return;
    keys_[0] = 0;  // Matches no board, so the next one starts afresh.
    context_key_.reset();
}

void Evaluator::start(const Lines& empty_board, Key key) {
    depth_ = 0;
    is_preview_ = false;
    keys_[0] = key;
    // Rows without a stone are never positive, so no cell of an empty board is active.
    effects_[0].pool = {};
    state_->lines = {};
    const auto add = [&](Cell cell) {
        Channels& sum = state_->cells[cell.index()];
        sum = {};
        for (int direction = 0; direction < direction_count; ++direction) {
            const PatternKey pattern = pattern_key(empty_board, cell, direction);
            const TableRow* const row = state_->row(pattern, direction);
            state_->keys[cell.index()][direction] = pattern;
            state_->rows[cell.index()][direction] = row;
            std::ranges::transform(sum, row->features, sum.begin(), std::plus{});
        }
    };
    for (int y = 0; y < max_board_side; ++y) {
        const Line row(y);
        for_each_bit(empty_board.empty(row), [&](int bit) { add(row.cell_at(bit)); });
    }
}

}  // namespace pentad
