#pragma once

#include "engine/proof/proof.h"

namespace pentad::reference {

/// What a proof means, with no short cut: its moves win when every legal reply is played, each
/// unlisted one followed by the pass branch.
bool holds_under_full_replay(const Proof& proof);

/// A copy in which no two branches share a turn, so that one can be altered alone.
Proof as_tree(const Proof& proof);

}  // namespace pentad::reference
