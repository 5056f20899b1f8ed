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

std::string reason_of(const MatchSettings& settings) {
    std::string reason;
    play_match(settings, [&](const MatchGame& result) { reason = result.game.reason(); }, {});
    return reason;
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
    CHECK(reason_of(settings) == "full board");
}

/// One game in which A is black, and its move to the centre is the last.
MatchSettings black_plays_centre(std::string_view opening, Rule rule, BoardSize size = {}) {
    MatchSettings settings = match_between("centre", "weak", 1);
    settings.openings = {parse_move_string(opening, size)};
    settings.openings.front().set_rule(rule);
    settings.draw_after = static_cast<int>(settings.openings.front().stones().size()) + 1;
    return settings;
}

TEST_CASE("six in a row and an enclosed five are judged by the rule") {
    for (const Rule rule : all_rules) {
        CAPTURE(name_of(rule));
        const Tally six = play(black_plays_centre("e8a1f8c1g8e1i8g1j8i1", rule));
        CHECK(six.side(Side::a).wins == (rule == Rule::freestyle || rule == Rule::caro6 ? 1 : 0));
        CHECK(six.side(Side::b).wins == (rule == Rule::renju ? 1 : 0));
        const Tally enclosed = play(black_plays_centre("f8e8g8k8i8a1j8c1", rule));
        CHECK(enclosed.side(Side::a).wins == (rule == Rule::caro || rule == Rule::caro6 ? 0 : 1));
    }
}

TEST_CASE("a foul is a forfeit if black had something better") {
    const MatchSettings quiet = black_plays_centre("f8a1g8c1h9e1h10g1", Rule::renju);
    CHECK(reason_of(quiet) == "black forfeits (foul): it played 7,7, a forbidden double three");
    const Tally tally = play(quiet);
    CHECK(tally.side(Side::a).forfeits[static_cast<std::size_t>(Fault::foul)] == 1);
    CHECK(tally.side(Side::a).forced_fouls == 0);
    CHECK(tally.side(Side::b).wins == 1);
    // White's four could have been blocked on e1.
    CHECK(reason_of(black_plays_centre("f8a1g8b1h9c1h10d1", Rule::renju))
              .starts_with("black forfeits (foul)"));
}

TEST_CASE("a foul that blocks a four is a plain loss") {
    const MatchSettings settings = black_plays_centre("f8i7g8j6h9k5h10l4m3a1", Rule::renju);
    CHECK(reason_of(settings) == "black is forced into a forbidden double three");
    const Tally tally = play(settings);
    CHECK(tally.side(Side::b).wins == 1);
    CHECK(tally.side(Side::b).forced_fouls == 0);
    CHECK(summary_text(tally, {}).find("Forfeits                         0         0\n"
                                       "Lost by foul                     1         0\n") !=
          std::string::npos);
}

TEST_CASE("a foul on the last free cell is a plain loss") {
    const MatchSettings settings =
        black_plays_centre("a3a5b3b5c3e5e3f5f3b4g3c4c5f4d5g4g5a2a4b2d4e2e4f2c2b1d2c1g2a1f1g1e1d1",
                           Rule::renju, {7, 5});
    CHECK(reason_of(settings) == "black is forced into a forbidden overline");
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
