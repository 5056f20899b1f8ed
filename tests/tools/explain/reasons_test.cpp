#include "tools/explain/reasons.h"

#include <doctest/doctest.h>

#include "engine/engine.h"
#include "protocol/files/move_string.h"
#include "tools/explain/shapes.h"

namespace pentad::test {
namespace {

std::string reason(std::string_view moves, std::string_view move, Score score = draw_score) {
    return reason_for(parse_move_string(moves, {}),
                      {.score = score, .pv = {parse_cell_name(move, {}).value()}});
}

std::string blacks_shapes(std::string_view moves, Rule rule) {
    Position position({}, rule);
    play_move_string(position, moves);
    std::string text;
    for (const Shape& shape : shapes_of(position, Color::black))
        text += shape_text(shape, {}) + ';';
    return text;
}

TEST_CASE("a move's reason names what it blocks and makes") {
    CHECK(reason("h8a1i8a3j8", "k8") == "blocks the open three at h8-j8");
    CHECK(reason("h8h7h9a1h10a3h12", "h11") == "blocks the four at h8-h12");
    CHECK(reason("h8a1i8a3", "k8") == "makes an open three at h8-k8");
    CHECK(reason("h8g8i8a1j8a3k9a5k10a7", "k8") ==
          "makes a four at h8-k8 and an open three at k8-k10");
    CHECK(reason("h8a1i8a3j8a5k8a7", "l8") == "makes five at h8-l8");
    CHECK(reason("h8a1i8a3j8a5k8", "l8", loss_in(2)) ==
          "blocks one end of the open four at h8-k8, but black can force a win");
}

TEST_CASE("a quiet move has a reason too") {
    CHECK(reason("", "h8") == "takes the centre");
    CHECK(reason("h8a1", "j10") == "builds a line with h8");
    CHECK(reason("h8", "i9") == "cuts a line from h8");
    CHECK(reason("h8a1i8", "j8") ==
          "takes the point where black would make an open three at h8-j8");
}

TEST_CASE("a win by fours is told apart from one that needs threes") {
    const auto engines_reason = [](std::string_view moves) {
        const Position position = parse_move_string(moves, {});
        return reason_for(position, Engine().think(position, {.nodes = 20'000}));
    };
    CHECK(engines_reason("h8g8i8a1j8a3k9a15k10o1").starts_with("wins by fours in 3: it makes"));
    CHECK(engines_reason("h8a1i8a15k9o1k10o15").starts_with("wins by force in"));
}

TEST_CASE("shapes follow the rule") {
    CHECK(blacks_shapes("c8a1d8a3e8a5f8", Rule::standard) == "open four at c8-f8;");
    CHECK(blacks_shapes("c8a1d8a3e8a5f8a7h8", Rule::standard) == "four at c8-f8;");
    CHECK(blacks_shapes("c8b8d8h8e8a5f8", Rule::freestyle) == "four at c8-f8;");
    CHECK(blacks_shapes("c8b8d8h8e8a5f8", Rule::caro).empty());
}

}  // namespace
}  // namespace pentad::test
