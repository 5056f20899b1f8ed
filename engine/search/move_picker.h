#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>

#include "engine/eval/evaluator.h"

namespace pentad {

inline constexpr Logit one_logit = 1 << activation_bits;

struct RatedMove {
    Cell cell;
    /// How far its logit lies below the best move's.
    Logit gap;
};

/// Hands out moves in the network's order. Most nodes need only the first few, so it selects
/// them one by one instead of sorting.
class MovePicker {
public:
    /// The evaluator must have caught up with the board, and the list must outlive the picker.
    MovePicker(const CellList& moves, Evaluator& evaluator)
        : MovePicker(moves, evaluator, [](Cell) { return 0; }) {}

    /// Adds `bonus_of(move)` to each logit.
    MovePicker(const CellList& moves, Evaluator& evaluator, auto bonus_of)
        : moves_(moves.data(), moves.size()) {
        evaluator.rate(moves_, keys_);
        for (int i = 0; i < size(); ++i) {
            keys_[i] = (keys_[i] + bonus_of(moves_[i])) * index_range + i;
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(moves_.size()); }

    [[nodiscard]] std::optional<RatedMove> next() {
        const Logit key = highest_key();
        if (key == taken) return std::nullopt;
        const int index = key & (index_range - 1);
        keys_[index] = taken;
        best_ = std::max(best_, key >> index_bits);
        return RatedMove{moves_[index], best_ - (key >> index_bits)};
    }

private:
    static constexpr int index_bits = 9;
    static constexpr int index_range = 1 << index_bits;
    static constexpr Logit taken = std::numeric_limits<Logit>::min();
    static_assert(max_board_area <= index_range);

    [[nodiscard]] Logit highest_key() const {
        Logit highest = taken;
        for (int i = 0; i < size(); ++i) highest = std::max(highest, keys_[i]);
        return highest;
    }

    std::span<const Cell> moves_;
    /// Each move's logit above its index, so that one maximum finds both.
    MoveLogits keys_;
    Logit best_ = taken;
};

}  // namespace pentad
