#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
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
        for (int dy = -4; dy <= 4; ++dy)
            for (int dx = -4; dx <= 4; ++dx) {
                const int in_line = dx * dy == 0 || dx * dx == dy * dy ? 1 : 0;
                const int in_square = dx * dx <= 4 && dy * dy <= 4 ? 1 : 0;
                const int step = any_cell + dy * Cell::stride + dx;
                by_own_move_[step] = static_cast<std::int16_t>(in_line * tuning.own_line_bonus +
                                                               in_square * tuning.own_square_bonus);
                by_last_move_[step] = static_cast<std::int16_t>(
                    in_line * tuning.last_line_bonus + in_square * tuning.last_square_bonus);
            }
    }

    /// The evaluator must have caught up with the board, and the list must outlive the picker.
    [[nodiscard]] MovePicker picker(Place place, const CellList& moves, Evaluator& evaluator) {
        favour(place, 1);
        const MoveBonuses& history = history_[index_of(place.mover)];
        const std::int16_t* const by_own = &by_own_move_[any_cell - place.own_move.index()];
        const std::int16_t* const by_last = &by_last_move_[any_cell - place.last_move.index()];
        MovePicker picker(moves, evaluator, [&](Cell move) {
            return history[move.index()] + by_own[move.index()] + by_last[move.index()];
        });
        favour(place, -1);
        return picker;
    }

    /// Notes the move that raised alpha, and those that were tried in vain.
    void learn(Place place, Depth depth, Cell best, std::span<const Cell> tried) {
        plies_[place.ply].killer = best;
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

    void learn_win(int ply, Cell move) { plies_[ply].winner = move; }

private:
    /// `Cell::none` has a place too, which nothing reads.
    static constexpr int any_cell = Cell::none().index() + 1;
    using MoveBonuses = std::array<Logit, any_cell>;

    /// The last moves that won, and that raised alpha, at one ply.
    struct Favourites {
        Cell winner = Cell::none();
        Cell killer = Cell::none();
    };

    /// Lends the history the bonuses of one node, or takes them back.
    void favour(Place place, int sign) {
        MoveBonuses& history = history_[index_of(place.mover)];
        history[plies_[place.ply].winner.index()] += sign * tuning_.winner_bonus;
        history[plies_[place.ply].killer.index()] += sign * tuning_.killer_bonus;
        history[plies_[place.ply + 1].killer.index()] += sign * tuning_.refutation_bonus;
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
    std::array<std::array<Cell, any_cell>, 2> counters_{};
    std::array<std::int16_t, 2 * any_cell> by_own_move_{};
    std::array<std::int16_t, 2 * any_cell> by_last_move_{};
    std::array<Favourites, max_ply + 1> plies_{};
};

}  // namespace pentad
