#include "tools/study/analysis.h"

#include <algorithm>

#include <doctest/doctest.h>

#include "protocol/files/move_string.h"
#include "tests/error_of.h"
#include "tools/study/analysis_text.h"

namespace pentad::test {
namespace {

using doctest::Contains;

constexpr Effort small_effort{.nodes = 20'000};

Analysis analysis_of(std::string_view moves, const AnalysisRequest& request = {},
                     Rule rule = Rule::freestyle, BoardSize size = {}) {
    Position position(size, rule);
    play_move_string(position, moves);
    Searcher searcher(small_effort);
    return analyze(position, request, searcher);
}

doctest::String text_of(std::string_view moves, Rule rule = Rule::freestyle) {
    return analysis_text(analysis_of(moves, {}, rule)).c_str();
}

TEST_CASE("analysis ranks as many moves as asked, under every rule and on any board") {
    for (const Rule rule : all_rules) {
        for (const BoardSize size : {BoardSize{5, 5}, BoardSize{22, 9}}) {
            for (const char* const moves : {"", "c3d3c4"}) {
                const Analysis analysis = analysis_of(moves, {.lines = 3}, rule, size);
                CHECK(analysis.lines.size() == 3);
                CHECK(std::ranges::is_sorted(analysis.lines, std::greater{}, &Report::score));
            }
        }
    }
}

TEST_CASE("on an empty board analysis looks near the centre") {
    CHECK(analysis_of("", {.lines = 1}).lines.front().move() == BoardSize{}.centre());
    CHECK(analysis_of("", {.only = {"a1,h8"}}).lines.size() == 2);
}

TEST_CASE("analysis keeps to a list, or leaves moves out") {
    constexpr std::string_view has_five = "h8g8i8a1j8a3k8a5";
    const Cell five(11, 7);
    CHECK(analysis_of(has_five).lines.front().move() == five);
    for (const Report& line : analysis_of(has_five, {.excluded = {"l8"}}).lines) {
        CHECK(line.move() != five);
    }
    const Analysis few = analysis_of(has_five, {.only = {"b2,c2", "d2"}, .excluded = {"c2"}});
    CHECK(few.lines.size() == 2);
    CHECK(few.threats.front().text == "Black can make five at l8.");

    const auto error = [](const AnalysisRequest& request) {
        return error_of([&] { return analysis_of("h8a1g8a3f9a5f10o1", request, Rule::renju); });
    };
    CHECK(error({.only = {"h8"}}) == "--only: h8 is already taken");
    CHECK(error({.only = {"f8"}}).starts_with("--only: f8 is forbidden"));
    CHECK(error({.excluded = {"z1"}}).starts_with("--exclude: "));
    CHECK(error({.only = {"b2"}, .excluded = {"b2"}}) == "there is no legal move left to consider");
}

TEST_CASE("analysis says what each side threatens") {
    CHECK(text_of("h8a1i8a3j8a5k8") == Contains("Black threatens five at g8 or l8."));
    CHECK(text_of("h8a1i8a3j8") == Contains("Black threatens an open four at g8 or k8."));
    CHECK(text_of("h8a1i8a3j8o1") == Contains("Black can make an open four at g8 or k8."));
    CHECK(text_of("h8g8i8a1j8a3k9a15k10") ==
          Contains("If white passes, black has a win by fours in 3: k8 l8"));
    CHECK(text_of("h8a1i8a15k9o1k10") == Contains("If white passes, black has a forced win in"));
    CHECK(text_of("h8a1g8a3f9a5f10", Rule::renju) ==
          Contains("Black may not play f8 (two open threes at once)."));
    CHECK(text_of("h8") == Contains("No threat by black was found."));
}

TEST_CASE("the board and the table share their letters") {
    const doctest::String text = analysis_text(analysis_of("h8g8i8a1j8a3k8", {.lines = 1})).c_str();
    CHECK(text == Contains("O X X X(X)a ."));
    CHECK(text == Contains("\na  l8 "));
}

TEST_CASE("a stopped analysis still has its lines") {
    const std::stop_source stop;
    stop.request_stop();
    Searcher searcher({.time = std::chrono::hours(1)}, stop.get_token());
    const Analysis analysis = analyze(parse_move_string("h8i9", {}), {}, searcher);
    CHECK(analysis.was_stopped);
    CHECK(analysis.lines.size() == 5);
}

}  // namespace
}  // namespace pentad::test
