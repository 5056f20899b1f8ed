#include "engine/instinct.h"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "engine/search/move_picker.h"
#include "engine/threat/vcf.h"

namespace pentad {
namespace {

/// How far from a stone it looks, and at how many of the moves there.
constexpr int reach = 2;
constexpr int breadth = 16;

/// Narrows a choice of moves, but never to nothing.
void prefer(CellSet& moves, const auto& is_wanted) {
    CellSet wanted;
    moves.for_each([&](Cell cell) {
        if (is_wanted(cell)) wanted.insert(cell);
    });
    if (!wanted.empty()) moves = wanted;
}

bool is_near_a_stone(const Position& position, Cell cell) {
    return std::ranges::any_of(position.stones(), [&](Stone stone) {
        return std::abs(stone.cell.x() - cell.x()) <= reach &&
               std::abs(stone.cell.y() - cell.y()) <= reach;
    });
}

/// The network would answer an open three by itself, so to overlook one is to avoid the answers.
template <Rule rule>
void mind_threes(ThreatBoard<rule>& board, CellSet& moves, bool is_alert) {
    const Color mover = board.side_to_move();
    CellSet winners;
    for (const Four& four : board.fours(mover)) {
        if (four.fives.are_several()) winners.insert(four.cell);
    }
    prefer(moves, [&](Cell cell) { return winners.contains(cell) == is_alert; });
    const std::optional<Defences> defences = VcfSolver<rule>().defences(board);
    if (defences && defences->plies_if_ignored <= plies_of_a_three) {
        prefer(moves, [&](Cell cell) { return defences->moves.contains(cell) == is_alert; });
    }
}

template <Rule rule>
Report choose(const Position& position, Instinct instinct, Dice& dice) {
    ThreatBoard<rule> board(position);
    const Color mover = position.side_to_move();
    if (const Fives own = board.fives(mover); own.any()) {
        return {.score = win_in(1), .pv = {own.first}};
    }
    CellSet moves = board.empty_cells();
    prefer(moves, [&](Cell cell) { return position.is_legal(cell); });
    prefer(moves, [&](Cell cell) { return is_near_a_stone(position, cell); });
    if (board.fives(opponent(mover)).any()) {
        prefer(moves, [&](Cell cell) { return position.wins({cell, opponent(mover)}); });
    } else {
        mind_threes(board, moves, dice.chance(instinct.alert_percent));
    }

    Evaluator evaluator(kernels_named("auto"));
    evaluator.use(shipped_network(rule));
    evaluator.catch_up(board);
    const CellList list = moves.list();
    MovePicker picker(list, evaluator);
    Cell best = Cell::none();
    Logit best_appeal = std::numeric_limits<Logit>::min();
    for (int i = 0; i < breadth; ++i) {
        const std::optional<RatedMove> move = picker.next();
        if (!move) break;
        const Logit appeal = dice.roll(instinct.whim * one_logit / 10) - move->gap;
        if (appeal > best_appeal) {
            best = move->cell;
            best_appeal = appeal;
        }
    }
    return {.score = evaluator.score(), .pv = {best}};
}

}  // namespace

Report play_on_instinct(const Position& position, Instinct instinct, Dice& dice) {
    if (position.is_full()) throw std::invalid_argument("the board is full");
    if (position.free_count() == position.size().area()) return {.pv = {position.size().centre()}};
    return with_rule(position.rule(),
                     [&]<Rule rule>() { return choose<rule>(position, instinct, dice); });
}

}  // namespace pentad
