#include "tools/train/openings.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <set>
#include <stdexcept>

#include <fmt/core.h>

#include "engine/core/hash.h"

namespace pentad {
namespace {

constexpr Balance match_balance{.nodes = 50'000, .margin = 70};
constexpr int max_repeats_in_a_row = 1000;

/// Short searches reject most positions before the full one.
struct Sieve {
    std::uint64_t nodes_divisor;
    int margin_percent;
};
constexpr std::array<Sieve, 4> sieves{{{256, 170}, {40, 120}, {6, 90}, {1, 100}}};

Position random_cluster(BoardSize size, Rule rule, Random& random) {
    // Mostly a few stones. Now and then many more, which spread wider.
    const int most_stones = std::min(between(random, 0, 4) == 0 ? 16 : 8, size.area() / 4);
    const int count = between(random, 3, most_stones);
    const int reach = between(random, 2, 3) + count / 8;
    // Lone stones at an edge are balanced far more often, so most tries start away from it.
    const auto coordinate = [&](int side) {
        const int inset = between(random, 0, 3) == 0 ? 0 : side / 4;
        return between(random, inset, side - 1 - inset);
    };
    const int centre_x = coordinate(size.width);
    const int centre_y = coordinate(size.height);

    Position position(size, rule);
    while (std::ssize(position.stones()) < count) {
        const int x = centre_x + between(random, -reach, reach);
        const int y = centre_y + between(random, -reach, reach);
        if (size.contains(x, y) && position.is_legal({x, y})) position.play({x, y});
    }
    return position;
}

/// The same for all mirror images and rotations that keep the board's shape.
Key symmetric_key(const Position& position) {
    const BoardSize size = position.size();
    Key least = std::numeric_limits<Key>::max();
    for (unsigned symmetry = 0; symmetry < (size.width == size.height ? 8U : 4U); ++symmetry) {
        Key key = 0;
        for (const auto [cell, color] : position.stones()) {
            const int x = (symmetry & 1U) != 0 ? size.width - 1 - cell.x() : cell.x();
            const int y = (symmetry & 2U) != 0 ? size.height - 1 - cell.y() : cell.y();
            key ^= key_of({(symmetry & 4U) != 0 ? Cell(y, x) : Cell(x, y), color});
        }
        least = std::min(least, key);
    }
    return least;
}

Purpose purpose_of(const Position& position) {
    constexpr Key one_test_in = 8;
    return symmetric_key(position) % one_test_in == 0 ? Purpose::testing : Purpose::learning;
}

}  // namespace

Position balanced_opening(BoardSize size, Rule rule, Purpose purpose, Balance balance,
                          Engine& engine, Random& random) {
    constexpr int tries_per_point = 16;
    for (int tries = 0;;) {
        Position position = random_cluster(size, rule, random);
        if (position.outcome() || purpose_of(position) != purpose) continue;
        const Score margin = balance.margin + tries++ / tries_per_point;
        const auto passes = [&](Sieve sieve) {
            const Report report =
                engine.think(position, {.nodes = balance.nodes / sieve.nodes_divisor});
            return std::abs(report.score) <= margin * sieve.margin_percent / 100;
        };
        if (std::ranges::all_of(sieves, passes)) return position;
    }
}

std::vector<Position> balanced_openings(BoardSize size, int count, std::uint64_t seed, Rule rule,
                                        const std::function<void(int)>& progress) {
    Engine engine;
    Random random(seed);
    std::vector<Position> openings;
    std::set<Key> seen;
    for (int repeats = 0; std::ssize(openings) < count;) {
        Position opening =
            balanced_opening(size, rule, Purpose::testing, match_balance, engine, random);
        if (seen.insert(symmetric_key(opening)).second) {
            openings.push_back(std::move(opening));
            repeats = 0;
            if (progress) progress(static_cast<int>(openings.size()));
        } else if (++repeats > max_repeats_in_a_row) {
            throw std::runtime_error(fmt::format("found only {} different openings on {}x{}",
                                                 openings.size(), size.width, size.height));
        }
    }
    return openings;
}

}  // namespace pentad
