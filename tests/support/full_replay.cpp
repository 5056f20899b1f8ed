#include "tests/support/full_replay.h"

#include <algorithm>

#include "tests/support/reference.h"

namespace pentad::reference {
namespace {

bool holds(const Proof& proof, Position& position, Turn turn) {
    if (position.is_full()) return false;
    const auto moves = proof.moves_of(turn);
    const auto holds_after = [&](Cell cell, Turn next) {
        if (position.wins({cell, position.side_to_move()})) {
            return position.side_to_move() == proof.winner;
        }
        position.play(cell);
        const bool result = holds(proof, position, next);
        position.undo();
        return result;
    };
    if (position.side_to_move() == proof.winner) {
        return !moves.empty() && position.is_legal(moves[0].cell) &&
               holds_after(moves[0].cell, moves[0].next);
    }
    return std::ranges::all_of(free_cells(position), [&](Cell reply) {
        if (!position.is_legal(reply)) return true;
        auto move = std::ranges::find(moves, reply, &ProofMove::cell);
        if (move == moves.end()) move = std::ranges::find_if(moves, &ProofMove::is_pass);
        return move != moves.end() && holds_after(reply, move->next);
    });
}

Turn copy(const Proof& proof, Turn turn, Proof& tree) {
    const Turn place{static_cast<std::uint32_t>(tree.moves.size()), turn.count};
    tree.moves.resize(tree.moves.size() + turn.count);
    for (std::uint32_t i = 0; i < turn.count; ++i) {
        const ProofMove move = proof.moves[turn.first + i];
        const Turn next = copy(proof, move.next, tree);
        tree.moves[place.first + i] = {move.cell, next};
    }
    return place;
}

}  // namespace

bool holds_under_full_replay(const Proof& proof) {
    Position position = proof.position;
    return holds(proof, position, proof.root);
}

Proof as_tree(const Proof& proof) {
    Proof tree{proof.position, proof.winner};
    tree.root = copy(proof, proof.root, tree);
    return tree;
}

}  // namespace pentad::reference
