#include "tools/match/match.h"

#include <doctest/doctest.h>

#include "protocol/files/move_string.h"
#include "tests/mock/mock_engine.h"
#include "tools/match/summary.h"

namespace pentad::test {
namespace {

using doctest::Contains;

MatchSettings match_between(std::string_view a, std::string_view b, int games) {
    return {.engines = {mock_engine(a), mock_engine(b)},
            .openings = {parse_move_string("h8", {}), parse_move_string("h8i9", {})},
            .games = games};
}

Tally play(const MatchSettings& settings) {
    Tally tally;
    play_match(settings, [&](const MatchGame& game) { tally.add(game); }, {});
    return tally;
}

TEST_CASE("each opening is played with both colours") {
    std::vector<std::string> games;
    const auto on_game = [&](const MatchGame& result) {
        games.push_back(fmt::format("{} {}", name_of(result.side_playing(Color::black)),
                                    move_string(result.game.position)));
    };
    play_match(match_between("strong", "weak", 5), on_game, {});
    CHECK(games == std::vector<std::string>{
                       "A h8a15o1b15n1c15m1d15l1f15k1", "B h8o1a15n1b15m1c15l1d15k1",
                       "A h8i9o1a15n1b15m1c15l1d15k1", "B h8i9a15o1b15n1c15m1d15l1f15k1",
                       "A h8a15o1b15n1c15m1d15l1f15k1"});
}

TEST_CASE("concurrent games add up to the same pairs") {
    MatchSettings settings = match_between("weak", "strong", 21);
    settings.concurrency = 3;
    const Tally tally = play(settings);
    CHECK(tally.side(Side::b).wins == 21);
    CHECK(tally.side(Side::b).moves == 21 * 5);
    CHECK(tally.pairs() == PairCounts{10, 0, 0, 0, 0});
    CHECK(tally.same_color_pairs() == 0);
}

TEST_CASE("a crash loses one game and the match goes on") {
    const Tally tally = play(match_between("crash", "weak", 4));
    CHECK(tally.side(Side::b).wins == 4);
    CHECK(tally.side(Side::a).moves == 4);
    CHECK(summary_text(tally, {}).find("  crash                          4         0\n") !=
          std::string::npos);
}

TEST_CASE("pairs that the opening decides are counted") {
    const Tally tally = play(match_between("crash", "crash", 4));
    CHECK(tally.same_color_pairs() == 2);
    CHECK(summary_text(tally, Sprt{.elo0 = 0, .elo1 = 20})
              .starts_with("Score of A   +2 =0 -2 (2 of 4, 50.0%)\nElo of A     +0 (95% interval"));
}

TEST_CASE("an announced win is missed once it is due") {
    MatchSettings settings = match_between("boast", "weak", 2);
    settings.draw_after = 6;
    Tally tally = play(settings);
    CHECK(tally.draws() == 2);
    CHECK(tally.side(Side::a).moves == 5);
    CHECK(tally.side(Side::a).missed_announced_wins == 0);

    settings.draw_after = 20;
    tally = play(settings);
    CHECK(tally.side(Side::a).missed_announced_wins == 2);
    CHECK(tally.side(Side::b).missed_announced_wins == 0);
}

TEST_CASE("a full board is a draw") {
    MatchSettings settings = match_between("weak", "weak", 1);
    settings.openings = {
        parse_move_string("a5c5b5d5e5a4c4b4d4e4a3c3b3d3e3a2c2b2d2e2a1c1b1", {5, 5})};
    std::string reason;
    play_match(settings, [&](const MatchGame& result) { reason = result.game.reason(); }, {});
    CHECK(reason == "full board");
}

TEST_CASE("a stop request drops the remaining games") {
    MatchSettings settings = match_between("strong", "weak", 1000);
    settings.concurrency = 2;
    std::stop_source stop;
    int games = 0;
    const auto on_game = [&](const MatchGame&) {
        if (++games == 3) stop.request_stop();
    };
    play_match(settings, on_game, stop);
    CHECK(games == 3);
}

TEST_CASE("an engine that cannot start is an error, not a lost match") {
    MatchSettings settings = match_between("weak", "refuse", 2);
    CHECK_THROWS_WITH(play(settings), Contains("refused the board with 'ERROR no such board'"));
    settings.engines[0].command = "./no-such-engine";
    CHECK_THROWS_WITH(play(settings), Contains("cannot start engine A (./no-such-engine)"));
}

}  // namespace
}  // namespace pentad::test
