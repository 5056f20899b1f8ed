#include "tools/study/review/review.h"

#include <doctest/doctest.h>

#include "protocol/files/move_string.h"
#include "protocol/files/sgf.h"
#include "protocol/files/sgf_tree.h"
#include "tests/error_of.h"
#include "tests/scratch_folder.h"
#include "tools/commands/commands.h"
#include "tools/study/readable.h"
#include "tools/study/review/annotated_sgf.h"
#include "tools/study/review/fault_reason.h"
#include "tools/study/review/files.h"
#include "tools/study/review/page.h"
#include "tools/study/review/summary.h"

namespace pentad::test {
namespace {

using doctest::Contains;
using enum Verdict;

/// Black leaves a five unmade at move 9, and an open three unblocked at move 15.
constexpr std::string_view careless_game = "h8g8i8c3j8d3k8o1a15l8o15a12o12e3m14f3g3b3";

GameRecord game_of(std::string_view moves, Rule rule = Rule::freestyle, BoardSize size = {}) {
    GameRecord game{.position = Position(size, rule)};
    play_move_string(game.position, moves);
    return game;
}

GameRecord game_in(std::string_view sgf) {
    GameRecord game;
    parse_sgf(sgf, Position(), [&](GameRecord read) { game = std::move(read); });
    return game;
}

Review review_of(const GameRecord& game) {
    Searcher searcher({.nodes = 30'000});
    return review_game(game, searcher);
}

/// For each move, the best score and that of the move played.
std::vector<Verdict> verdicts(const std::vector<std::pair<Score, Score>>& scores,
                              std::optional<Outcome> outcome = {}) {
    GameRecord game{.outcome = outcome};
    std::vector<Comparison> moves;
    for (const auto& [best, played] : scores) {
        const Cell cell(2 * static_cast<int>(moves.size()), 0);
        game.position.play(cell);
        moves.push_back({{.score = played, .pv = {cell, {7, 7}}}, {.score = best, .pv = {{7, 7}}}});
    }
    std::vector<Verdict> result;
    for (const MoveReview& move : judge_game(game, moves).moves) result.push_back(move.verdict);
    return result;
}

/// The score that stands for at most that chance.
Score score_of(double chance) {
    Score score = max_evaluation;
    while (winning_chance(score) > chance) --score;
    return score;
}

TEST_CASE("a verdict follows the chance that a move gives up") {
    CHECK(
        verdicts(
            {{0, score_of(0.45)}, {0, score_of(0.35)}, {0, score_of(0.25)}, {0, score_of(0.15)}}) ==
        std::vector{good, inaccuracy, mistake, blunder});
    CHECK(verdicts({{win_in(1), win_in(3)}}) == std::vector{inaccuracy});
    CHECK(verdicts({{win_in(9), win_in(15)}}) == std::vector{good});
}

TEST_CASE("only forced scores make a missed win or a losing move") {
    CHECK(verdicts({{max_evaluation, -max_evaluation}}, Outcome::white_wins) ==
          std::vector{blunder});
    CHECK(verdicts({{0, loss_in(8)}, {win_in(7), 0}, {0, loss_in(6)}, {win_in(5), win_in(5)}}) ==
          std::vector{blunder, missed_win, losing_move, good});
    // A win that the search loses sight of for a move was not missed.
    CHECK(verdicts({{0, loss_in(20)},
                    {win_in(19), 2000},
                    {-2000, loss_in(18)},
                    {win_in(17), win_in(17)}}) == std::vector{losing_move, good, good, good});
    // The side that was lost on the board won on time.
    CHECK(verdicts({{0, loss_in(8)}}, Outcome::black_wins) == std::vector{blunder});
}

TEST_CASE("a review finds the missed win and the losing move, and says why") {
    const Review review = review_of(game_of(careless_game));
    const MoveReview& missed = review.moves[8];
    CHECK(missed.misses_win);
    CHECK(missed.reason.starts_with("Black had l8, which makes five at h8-l8."));
    CHECK(review.moves.back().played.score == win_in(1));
    REQUIRE(review.losing_move() != nullptr);
    CHECK(review.losing_move()->color == Color::black);
}

TEST_CASE("a reason names the threat that a move ignores") {
    const Comparison move{.played = {.score = loss_in(4), .pv = {{14, 0}, {10, 7}}},
                          .best = {.pv = {{10, 7}}}};
    CHECK(
        fault_reason(parse_move_string("h8a1i8a3j8", {}), move) ==
        "Playing o15 ignores the open three at h8-j8. Black can answer k8, which wins by fours in "
        "2: it makes an open four at h8-k8. Better is k8, which blocks the open three at h8-j8.");
}

TEST_CASE("a review is consistent under every rule, on any board, and when stopped") {
    const std::stop_source stop;
    stop.request_stop();
    for (const Rule rule : all_rules) {
        for (const BoardSize size : {BoardSize{5, 5}, BoardSize{22, 9}}) {
            Searcher searcher({.nodes = 20'000},
                              size.width == 5 ? stop.get_token() : std::stop_token());
            const Review review = review_game(game_of("c3a1d3a5b3e1e3", rule, size), searcher);
            REQUIRE(review.moves.size() == 7);
            for (const MoveReview& move : review.moves) {
                CHECK(move.best.score >= move.played.score);
                CHECK(move.reason.empty() == !is_fault(move.verdict));
                Position position = review.position_before(move);
                for (const Cell cell : move.best.pv) {
                    REQUIRE(position.is_free(cell));
                    position.play(cell);
                }
            }
        }
    }
}

TEST_CASE("a review takes fouls, full boards and given stones, and refuses what is no game") {
    const Review foul = review_of(game_of("h8a1g8a3f9a15f10o1f8", Rule::renju));
    CHECK(foul.moves.back().verdict == losing_move);
    CHECK(doctest::String(foul.moves.back().reason.c_str()) == Contains("f8 is forbidden"));

    const Review draw = review_of(
        game_of("a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5", Rule::freestyle, {5, 5}));
    CHECK(result_of(draw.game) == "Draw");
    CHECK(draw.losing_move() == nullptr);

    GameRecord opening = game_of("a1h8a15");
    opening.opening_length = 2;
    const Review review = review_of(opening);
    CHECK(review.moves[1].verdict == given);
    CHECK(game_in(annotated_sgf(review)).opening_length == 2);

    CHECK(error_of([] { return review_of(game_of("")); }) == "there are no moves to review");
    CHECK(error_of([] {
              return review_of(game_of("h8a1i8a3j8a5k8a7l8a9"));
          }).starts_with("under the freestyle rule the game ends at move 9"));
}

TEST_CASE("the annotated game reopens, with a variation for each fault") {
    const Review review = review_of(game_of(careless_game));
    const std::string sgf = annotated_sgf(review);
    const GameRecord reopened = game_in(sgf);
    CHECK(move_string(reopened.position) == careless_game);
    parse_sgf_trees(sgf, [&](const SgfTree& tree) {
        const SgfNode* node = tree.data();
        for (const MoveReview& move : review.moves) {
            CHECK(node->children.size() == (is_fault(move.verdict) ? 2 : 1));
            node = &tree[node->children.front()];
        }
    });
    CHECK(doctest::String(sgf.c_str()) == Contains("(;B[lh]C[Pentad: Better: l8 makes five"));
    CHECK(doctest::String(sgf.c_str()) == Contains("BM[2]"));
    CHECK(annotated_sgf(review_of(reopened)) == sgf);
}

TEST_CASE("a game's texts stay text, in any encoding") {
    const Review review = review_of(game_in(
        "(;GM[4]CA[GB2312]PB[<script>\x1B[2J]PW[\xCE\xE5\xD7\xD3];B[hh]C[\"a\\] & <b>];W[aa])"));
    const doctest::String page = review_page(review).c_str();
    CHECK(page == Contains("<bdi>&#60;script&#62; [2J</bdi>"));
    CHECK(page == Contains("<bdi>\xEF\xBF\xBD"));
    CHECK(page == Contains("data-comment=\"&#34;a] &#38; &#60;b&#62;\""));
    const GameRecord reopened = game_in(annotated_sgf(review));
    CHECK(reopened.white == review.game.white);
    CHECK(comment_on(reopened, 1) == "\"a] & <b>");

    CHECK(readable("Ren\xC3\xA9\xC2\x9B") == "Ren\xC3\xA9 ");
    CHECK(readable("Ren\xE9") == "Ren\xEF\xBF\xBD");
}

TEST_CASE("a review replaces no file unasked, and fails before it searches") {
    const ScratchFolder folder;
    const Review review = review_of(game_of("h8"));
    const ReviewFiles files(folder / "cup");
    write_file(folder / "cup-review.html", "mine", IfExists::fail);
    CHECK(files.write(review).sgf == folder / "cup-review-2.sgf");
    CHECK(read_file(folder / "cup-review.html", 9) == "mine");
    CHECK(review_stem((folder / "cup-review-2.sgf#3").string()) == "cup-review-2-3");
    CHECK(review_stem("h8i9") == "game");

    const auto error = [](std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"h8", "--time", "2000000000"});
        return error_of([&] { return review_command(arguments); });
    };
    const std::string page = (folder / "cup-review.html").string();
    CHECK(error({"--html", page}).ends_with("already exists; --force replaces it"));
    CHECK(error({"--html", page, "--sgf", page, "--force"}).ends_with("need different names"));
    CHECK(error({"--sgf", (folder / "none" / "a.sgf").string()}).starts_with("cannot write"));
    CHECK(error({"--sgf", folder.path().string(), "--force"}).ends_with("is not a plain file"));
}

}  // namespace
}  // namespace pentad::test
