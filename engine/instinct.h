#pragma once

#include <cstdint>

#include "engine/core/hash.h"
#include "engine/search/report.h"

namespace pentad {

/// Random numbers that follow from a seed and a position, alike on every machine.
class Dice {
public:
    Dice(std::uint64_t seed, const Position& position) : state_(scramble(seed)) {
        for (const Stone stone : position.stones()) state_ ^= key_of(stone);
    }

    /// From 0 to `highest`, both included.
    [[nodiscard]] int roll(int highest) {
        state_ = scramble(state_);
        return static_cast<int>(state_ % (highest + 1U));
    }
    [[nodiscard]] bool chance(int percent) { return roll(99) < percent; }

private:
    Key state_;
};

struct Instinct {
    /// How far it may stray from the network's favourite move, in tenths of a logit.
    int whim = 0;
    /// How often in a hundred it notices an open three, its own or the opponent's.
    int alert_percent = 100;
};

/// Moves as a person does who looks but does not calculate: near the stones, by the network's
/// feel for shape. It always sees a four, and never a combination. It plays a foul only if every
/// free cell is one.
[[nodiscard]] Report play_on_instinct(const Position& position, Instinct instinct, Dice& dice);

}  // namespace pentad
