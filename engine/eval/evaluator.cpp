#include "engine/eval/evaluator.h"

#include <algorithm>

namespace pentad {
namespace {

constexpr int pattern_length = 2 * arm_length + 1;

/// A cell whose pattern holds a new stone, relative to that stone.
struct Neighbour {
    int direction;
    int offset;
    int step;
    std::array<PatternKey, 2> changes;
};

constexpr auto neighbours = [] {
    std::array<Neighbour, std::size_t{direction_count} * pattern_length> all{};
    for (int i = 0; i < std::ssize(all); ++i) {
        const int direction = i / pattern_length;
        const int offset = i % pattern_length - arm_length;
        all[i] = {direction,
                  offset,
                  offset * direction_steps[direction],
                  {pattern_change(Color::black, -offset), pattern_change(Color::white, -offset)}};
    }
    return all;
}();

}  // namespace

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
    const int first_slot = before.change.first_slot + before.change.count;
    change.first_slot = static_cast<Slot>(first_slot);

    lines_.toggle(stone);
    // One loop over all four lines mispredicts its end once, not four times.
    std::array<std::uint64_t, direction_count> lines{};
    std::array<int, direction_count> centres{};
    std::uint64_t reached = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
        const Line line = Line::through(stone.cell, direction);
        lines[direction] = lines_.open_to_both(line);
        centres[direction] = Line::bit_of(stone.cell, direction);
        const std::uint64_t empty = lines_.empty(line) >> (centres[direction] - arm_length);
        reached |= (empty & ((1U << pattern_length) - 1)) << (direction * pattern_length);
    }
    int count = 0;
    for_each_bit(reached, [&](int index) {
        const Neighbour& neighbour = neighbours[index];
        const int direction = neighbour.direction;
        const Cell cell = Cell::from_index(stone.cell.index() + neighbour.step);
        const PatternKey pattern =
            pattern_key(lines[direction], centres[direction] + neighbour.offset);
        const PatternKey old_pattern = pattern ^ neighbour.changes[index_of(stone.color)];
        Slot& slot = slot_of_[cell.index()];
        change.cells[count] = {patterns_.rows(old_pattern, direction),
                               patterns_.rows(pattern, direction), cell, slot};
        slot = static_cast<Slot>(first_slot + count++);
    });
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
