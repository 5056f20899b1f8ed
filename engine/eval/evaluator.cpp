#include "engine/eval/evaluator.h"

#include <algorithm>

namespace pentad {

// NOLINTBEGIN(*-avoid-c-arrays)
Evaluator::Evaluator(const Kernels& kernels)
    : kernels_(kernels),
      slots_(std::make_unique_for_overwrite<CellChannels[]>(slot_count)),
      levels_(std::make_unique_for_overwrite<Level[]>(level_count)) {}
// NOLINTEND(*-avoid-c-arrays)

void Evaluator::use(const Network& network) {
    if (network_ == &network) return;
    network_ = &network;
    levels_[0].key = 0;
    context_key_.reset();
}

Score Evaluator::score() const {
    return std::clamp(value().result * score_per_logit / (1 << activation_bits), -max_evaluation,
                      max_evaluation);
}

void Evaluator::rate(std::span<const Cell> moves, MoveLogits& logits) const {
    std::array<Slot, std::tuple_size_v<MoveLogits>> slots;  // NOLINT(*-member-init)
    std::fill_n(std::ranges::transform(moves, slots.begin(),
                                       [&](Cell move) { return slot_of_[move.index()]; })
                    .out,
                policy_batch, Slot{0});
    kernels_.policy(*head_, context_, mover_, slots_.get(), slots.data(),
                    static_cast<int>(moves.size()), logits.data());
}

void Evaluator::start(const Lines& empty_board, Key key) {
    depth_ = 0;
    lines_ = empty_board;
    // Rows without a stone are never positive, so the pool of every empty board is zero.
    levels_[0] = {.pool = {}, .key = key, .stone = {}, .change = {}};
    const auto add = [&](Cell cell) {
        const auto slot = static_cast<Slot>(levels_[0].change.first_slot++);
        slot_of_[cell.index()] = slot;
        TableRow sum{};
        for (int direction = 0; direction < direction_count; ++direction) {
            const TableRow& row = network_->table[patterns_.rows(lines_, cell, direction)[0]];
            std::ranges::transform(sum, row, sum.begin(), std::plus{});
        }
        slots_[slot].views = {sum, sum};
    };
    for (int y = 0; y < max_board_side; ++y) {
        const Line row(y);
        for_each_bit(lines_.empty(row), [&](int bit) { add(row.cell_at(bit)); });
    }
}

void Evaluator::place(Stone stone, Key key) {
    const Level& before = levels_[depth_];
    Level& after = levels_[++depth_];
    after.key = key;
    after.stone = stone;
    StoneChange& change = after.change;
    change.filled_slot = slot_of_[stone.cell.index()];
    change.first_slot = static_cast<Slot>(before.change.first_slot + before.change.count);

    lines_.toggle(stone);
    int count = 0;
#pragma GCC unroll 4
    for (int direction = 0; direction < direction_count; ++direction) {
        const Line line = Line::through(stone.cell, direction);
        const int centre = Line::bit_of(stone.cell, direction);
        const LineBits reach = ((1U << (2 * arm_length + 1)) - 1) << (centre - arm_length);
        for_each_bit(lines_.empty(line) & reach, [&](int bit) {
            const Cell cell =
                Cell::from_index(stone.cell.index() + (bit - centre) * direction_steps[direction]);
            const PatternKey pattern = pattern_key(lines_, line, bit);
            Slot& slot = slot_of_[cell.index()];
            change.cells[count] = {
                .old_rows =
                    patterns_.rows(pattern ^ pattern_change(stone.color, centre - bit), direction),
                .new_rows = patterns_.rows(pattern, direction),
                .cell = cell,
                .old_slot = slot};
            slot = static_cast<Slot>(change.first_slot + count++);
        });
    }
    change.count = count;
    kernels_.place(*network_, change, slots_.get(), before.pool, after.pool);
}

void Evaluator::take_back() {
    const Level& level = levels_[depth_--];
    lines_.toggle(level.stone);
    for (const CellChange& change : std::span(level.change.cells).first(level.change.count)) {
        slot_of_[change.cell.index()] = change.old_slot;
    }
}

}  // namespace pentad
