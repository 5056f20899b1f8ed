#pragma once

#include <string>
#include <string_view>

#include "engine/proof/proof.h"

namespace pentad {

// Proofs as SGF. docs/proofs.md gives the format.

struct ProofFile {
    Proof proof;
    /// How many of the position's first stones were set up and not played.
    std::size_t opening_length = 0;
};

/// The position's stones must be a game's: black and white in turn.
[[nodiscard]] std::string format_proof(const Proof& proof, std::size_t opening_length = 0);

/// `empty_board` gives the size and the rule if the file does not. It checks only that the tree is
/// one of moves in turn. Throws std::invalid_argument with the cause, and the line if it has one.
[[nodiscard]] ProofFile parse_proof(std::string_view text, const Position& empty_board);

}  // namespace pentad
