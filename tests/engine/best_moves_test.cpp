#include "engine/best_moves.h"

#include <algorithm>

#include "tests/support/reference.h"

namespace pentad::reference {
namespace {

TEST_CASE("a search keeps to the moves that it is given, and its forced scores are true of them") {
    std::mt19937 random(31);
    Engine engine;
    int forced = 0;
    for (const Rule rule : all_rules) {
        for (int round = 0; round < scaled(30); ++round) {
            Position position = random_position(random, {7, 7}, 20, rule);
            // One more stone lets either side have a five to make.
            const Cell extra = *std::next(free_cells(position).begin(), random() % 8);
            position.place({extra, both_colors[random() % 2]});
            if (position.outcome()) continue;
            CellSet moves;
            for (const Cell cell : free_cells(position)) {
                if (position.is_legal(cell) && random() % 4 == 0) moves.insert(cell);
            }
            if (moves.empty()) continue;
            const Report report = engine.think(position, {.nodes = 1000, .moves = moves});
            REQUIRE(moves.contains(report.move()));
            if (!is_forced(report.score) || plies_to_five(report.score) > 4) continue;
            ++forced;
            const int plies = plies_to_five(report.score) - 1;
            for (const Cell move : moves.list()) {
                if (is_win(report.score) && move != report.move()) continue;
                position.play(move);
                CHECK((is_loss(report.score) ? wins_within(position, plies)
                       : plies == 0          ? position.outcome().has_value()
                                             : loses_within(position, plies)));
                position.undo();
            }
        }
    }
    CHECK(forced > 20);
}

TEST_CASE("the best moves differ, are in order, and leave no false loss in the table") {
    Position position;
    for (const Cell cell : {Cell(7, 7), Cell(0, 0), Cell(8, 7), Cell(14, 0), Cell(9, 7)}) {
        position.play(cell);
    }
    Engine engine;
    const std::vector<Report> lines = best_moves(engine, position, 4, {.depth = 3});
    REQUIRE(lines.size() == 4);
    CHECK(std::ranges::is_sorted(lines, std::greater{}, &Report::score));
    CHECK(Cells{lines[0].move(), lines[1].move()} == Cells{{6, 7}, {10, 7}});
    CHECK(lines[2].move() != lines[3].move());
    CHECK(lines[2].score == loss_in(4));
    CHECK(engine.think(position, {.depth = 1}).score > loss_in(4));
}

TEST_CASE("a clock does not cut the later lines short, and an empty board is searched") {
    using namespace std::chrono_literals;
    Engine engine;
    for (const Report& line : best_moves(engine, Position(), 3, {.turn_time = 1h, .depth = 4})) {
        CHECK(line.depth == 4);
        CHECK(std::abs(line.move().x() - 7) + std::abs(line.move().y() - 7) <= 1);
    }
}

TEST_CASE("a search that is stopped at once still ranks every move that it may") {
    CellSet moves;
    moves.insert({0, 0});
    moves.insert({3, 3});
    Engine engine;
    CHECK(best_moves(engine, Position(), 5, {.nodes = 1, .moves = moves}).size() == 2);
    CHECK_THROWS_AS((void)best_moves(engine, Position(), 1, {.moves = CellSet()}),
                    std::invalid_argument);
}

}  // namespace
}  // namespace pentad::reference
