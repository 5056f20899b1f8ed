#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

#include "engine/search/move_picker.h"
#include "engine/search/pruning.h"

namespace pentad {

/// Corrects the network's order by what has worked elsewhere in the same search.
class MoveMemory {
public:
    /// Where in the tree a move is chosen.
    struct Place {
        int ply;
        Color mover;
        Cell last_move;
        Cell own_move;
    };

    explicit MoveMemory(const Tuning& tuning) : tuning_(tuning) {
        for (auto& counters : counters_) counters.fill(Cell::none());
        winners_.fill(Cell::none());
        for (int dy = -arm_length; dy <= arm_length; ++dy) {
            for (int dx = -arm_length; dx <= arm_length; ++dx) {
                constexpr int square_reach = 2;
                Logit& bonus = by_step_[any_cell + dy * Cell::stride + dx];
                if (dx * dy == 0 || dx * dx == dy * dy) bonus += tuning.own_line_bonus;
                if (std::max(std::abs(dx), std::abs(dy)) <= square_reach)
                    bonus += tuning.own_square_bonus;
            }
        }
    }

    /// The evaluator must have caught up with the board, and the list must outlive the picker.
    [[nodiscard]] MovePicker picker(Place place, const CellList& moves, Evaluator& evaluator) {
        favour(place, 1);
        const MoveBonuses& history = history_[index_of(place.mover)];
        const Logit* const by_cell = &by_step_[any_cell - place.own_move.index()];
        MovePicker picker(moves, evaluator,
                          [&](Cell move) { return history[move.index()] + by_cell[move.index()]; });
        favour(place, -1);
        return picker;
    }

    /// Notes the move that raised alpha, and those that were tried in vain.
    void learn(Place place, Depth depth, Cell best, std::span<const Cell> tried) {
        counters_[index_of(place.mover)][place.last_move.index()] = best;
        const int bonus =
            std::min(growing_with(depth, tuning_.history_base, tuning_.history_per_ply),
                     tuning_.history_limit);
        reward(place.mover, best, bonus);
        reward(opponent(place.mover), best, bonus * tuning_.history_shared_64ths / 64);
        for (const Cell move : tried) {
            if (move != best)
                reward(place.mover, move, -bonus * tuning_.history_penalty_64ths / 64);
        }
    }

    void learn_win(int ply, Cell move) { winners_[ply] = move; }

private:
    /// `Cell::none` has a place too, as the last move of the root.
    static constexpr int any_cell = Cell::none().index() + 1;
    using MoveBonuses = std::array<Logit, any_cell>;

    /// Lends the history the bonuses of one node, or takes them back.
    void favour(Place place, int sign) {
        MoveBonuses& history = history_[index_of(place.mover)];
        history[winners_[place.ply].index()] += sign * tuning_.winner_bonus;
        history[counters_[index_of(place.mover)][place.last_move.index()].index()] +=
            sign * tuning_.counter_bonus;
    }

    /// The nearer the history is to its limit, the less it moves that way.
    void reward(Color color, Cell move, int bonus) {
        Logit& history = history_[index_of(color)][move.index()];
        history += bonus - history * std::abs(bonus) / tuning_.history_limit;
    }

    const Tuning& tuning_;
    std::array<MoveBonuses, 2> history_{};
    /// The best reply that was last found to each move.
    std::array<std::array<Cell, any_cell>, 2> counters_{};
    /// The last move that won at each ply. It often refutes the next defence as well.
    std::array<Cell, max_ply> winners_{};
    /// By the step from the mover's previous move, since a plan stays in one place.
    std::array<Logit, std::size_t{2} * any_cell> by_step_{};
};

}  // namespace pentad
