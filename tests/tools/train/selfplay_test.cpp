#include "tools/train/selfplay.h"

#include <algorithm>
#include <cstdlib>
#include <set>

#include <doctest/doctest.h>

#include "protocol/files/opening_file.h"
#include "tests/support/reference.h"
#include "tools/train/openings.h"

namespace pentad {

TEST_CASE("self-play depends on its seed alone, and a recorded win is real") {
    const SelfplaySettings settings{.nodes = 300, .sizes = {{5, 5}, {12, 9}, {15, 15}}};
    Engine engine;
    const auto first = play_family(engine, settings, 0);
    int decided = 0;
    int branches = 0;
    for (std::uint64_t seed = 1; seed < 12; ++seed) {
        for (const LoggedGame& game : play_family(engine, settings, seed)) {
            CHECK(game != first[0]);
            branches += game.outcome ? 0 : 1;
            Position position(game.size);
            for (const Cell cell : game.opening) position.play(cell);
            for (const ScoredMove move : game.moves) position.play(move.cell);
            if (game.outcome.value_or(Outcome::draw) == Outcome::draw) continue;
            ++decided;
            CHECK(game.outcome == win_for(position.side_to_move()));
            CHECK(reference::wins_within(position, 5));
        }
    }
    CHECK(decided > 1);
    CHECK(branches == 11 * 15);
    CHECK(play_family(engine, settings, 0) == first);
}

TEST_CASE("no opening is both learned and tested") {
    Engine engine;
    Random random(1);
    const auto some = [&](Purpose purpose) {
        std::set<std::string> openings;
        for (int i = 0; i < 300; ++i) {
            const std::array opening{balanced_opening({5, 5}, Rule::freestyle, purpose,
                                                      {1, max_evaluation}, engine, random)};
            openings.insert(format_openings(opening));
        }
        return openings;
    };
    const std::set learned = some(Purpose::learning);
    CHECK(std::ranges::none_of(some(Purpose::testing), [&](const std::string& opening) {
        return learned.contains(opening);
    }));
}

TEST_CASE("openings are seeded, balanced and different") {
    const std::vector<Position> openings = balanced_openings({15, 15}, 3, 1);
    REQUIRE(openings.size() == 3);
    CHECK(
        format_openings(openings).starts_with(format_openings(balanced_openings({15, 15}, 1, 1))));
    for (const Position& opening : openings) {
        CHECK(std::abs(Engine().think(opening, {.nodes = 20'000}).score) < score_per_logit);
    }
    CHECK_FALSE(std::ranges::equal(openings[0].stones(), openings[1].stones()));
}

}  // namespace pentad
