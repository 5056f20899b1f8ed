#include "engine/swap2.h"

#include <cstdlib>
#include <stdexcept>

#include <doctest/doctest.h>

namespace pentad::test {
namespace {

using namespace std::chrono_literals;

Position after(const std::vector<Cell>& moves, Position position = Position({}, Rule::standard)) {
    for (const Cell move : moves) {
        REQUIRE(position.is_legal(move));
        position.play(move);
    }
    return position;
}

Swap2Turn turn_in(const Position& position, const Limits& limits, std::uint64_t seed = 0) {
    Engine engine;
    return play_swap2(engine, position, limits, seed);
}

TEST_CASE("Swap2 offers three legal stones on any board, under any rule") {
    for (const Rule rule : all_rules) {
        for (const BoardSize size : {BoardSize{5, 5}, BoardSize{22, 5}, BoardSize{15, 15}}) {
            const Position empty(size, rule);
            CHECK(after(turn_in(empty, {.nodes = 1500}).moves, empty).stones().size() == 3);
        }
    }
}

TEST_CASE("Swap2 offers are balanced, and keep to the node limit") {
    constexpr std::uint64_t nodes = 60'000;
    for (const std::uint64_t seed : {1, 2, 3}) {
        const Swap2Turn offer = turn_in(after({}), {.nodes = nodes}, seed);
        CHECK(offer.nodes < nodes * 11 / 10);
        CHECK(std::abs(Engine().think(after(offer.moves), {.nodes = 5000}).score) <
              score_per_logit);
    }
}

TEST_CASE("Swap2 offers vary, unless there is a seed or a node limit") {
    const auto varies = [](const Limits& limits, std::uint64_t seed) {
        const std::vector<Cell> first = turn_in(after({}), limits, seed).moves;
        for (int i = 0; i < 3; ++i) {
            if (turn_in(after({}), limits, seed).moves != first) return true;
        }
        return false;
    };
    CHECK(varies({.turn_time = 0ms}, 0));
    CHECK_FALSE(varies({.turn_time = 0ms}, 7));
    CHECK_FALSE(varies({.nodes = 2000}, 0));
}

TEST_CASE("each kind of limit ends a Swap2 turn") {
    for (const Limits& limits : {Limits{.turn_time = 40ms}, Limits{.game_time_left = 500ms},
                                 Limits{.game_time_left = -1ms}, Limits{.depth = 1}}) {
        CHECK(turn_in(after({}), limits).moves.size() == 3);
        CHECK(turn_in(after({{7, 7}, {0, 0}, {8, 7}}), limits).moves.empty());
    }
}

TEST_CASE("the Swap2 chooser takes a colour that is clearly better") {
    const Limits limits{.nodes = 5000};
    CHECK(turn_in(after({{7, 7}, {0, 0}, {8, 7}}), limits).moves.empty());
    CHECK(turn_in(after({{0, 0}, {7, 7}, {14, 14}}), limits).moves.size() == 1);
    CHECK(turn_in(after({{7, 7}, {0, 0}, {8, 7}, {14, 0}, {8, 8}}), limits).moves.empty());
    CHECK(turn_in(after({{0, 0}, {7, 7}, {14, 14}, {8, 7}, {0, 14}}), limits).moves.size() == 1);
}

TEST_CASE("the Swap2 chooser hands an even position back, but only once") {
    int handed_back = 0;
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        const Position three = after(turn_in(after({}), {.nodes = 60'000}, seed).moves);
        const Swap2Turn turn = turn_in(three, {.nodes = 20'000}, seed);
        if (turn.moves.size() != 2) continue;
        ++handed_back;
        CHECK(turn_in(after(turn.moves, three), {.nodes = 2000}).moves.size() <= 1);
    }
    CHECK(handed_back > 0);
}

TEST_CASE("Swap2 refuses other positions") {
    CHECK_THROWS_AS(turn_in(after({{7, 7}, {8, 8}}), {.nodes = 1}), std::invalid_argument);
    Position position;
    position.place_dead({7, 7});
    CHECK_THROWS_AS(turn_in(position, {.nodes = 1}), std::invalid_argument);
}

}  // namespace
}  // namespace pentad::test
