#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/search/tuning.h"

namespace pentad {

/// Simultaneous perturbation: two engines play with every constant moved one way and the other, and
/// all constants then move towards the winner's.
class Spsa {
public:
    /// Starts from the built-in constants.
    Spsa();

    /// The constants of the two sides for a pair of games. The seed decides which way each moves.
    [[nodiscard]] std::array<Tuning, 2> rivals(std::uint64_t seed) const;
    /// `lead` is the first rival's wins less its losses. At `rate` 1 a win would adopt its
    /// constants.
    void learn(std::uint64_t seed, int lead, double rate);

    [[nodiscard]] std::uint64_t pairs() const { return pairs_; }
    [[nodiscard]] Tuning tuning() const;

    /// A line for the pairs and for each constant: its name and its value.
    [[nodiscard]] std::string text() const;
    /// A constant that the text lacks keeps its built-in value. Throws std::invalid_argument,
    /// naming the line.
    [[nodiscard]] static Spsa from_text(std::string_view text);

private:
    std::array<double, tunables.size()> values_{};
    std::uint64_t pairs_ = 0;
};

}  // namespace pentad
