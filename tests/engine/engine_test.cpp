#include "engine/engine.h"

#include <doctest/doctest.h>

#include "tests/support/reference.h"

namespace pentad::reference {
namespace {

Position position_of(std::initializer_list<const char*> moves) {
    Position position;
    for (const char* move : moves) {
        position.play(parse_cell_name(move, position.size()).value_or(Cell::none()));
    }
    return position;
}

Position level_position() {
    return position_of({"b2", "d3", "c4", "d5"});
}

auto essentials(const Report& report) {
    return std::tuple(report.depth, report.score, report.nodes, report.pv);
}

}  // namespace

TEST_CASE("a node limit repeats exactly, after a new game and on every kernel set") {
    const Limits limits{.nodes = 20'000};
    Engine engine;
    const Report first = engine.think(level_position(), limits);
    CHECK(first.nodes >= 20'000);
    CHECK(first.nodes < 21'000);
    for (const char* isa : {"auto", "baseline", "scalar"}) {
        engine.new_game();
        engine.set_isa(isa);
        CHECK(essentials(engine.think(level_position(), limits)) == essentials(first));
    }
    CHECK_THROWS_AS(engine.set_isa("mmx"), std::invalid_argument);
    engine.set_seed(5);
    CHECK(essentials(engine.think(level_position(), limits)) != essentials(first));
}

TEST_CASE("each depth is reported, and the last report is the result") {
    std::vector<Report> reports;
    const Report result = Engine().think(level_position(), {.depth = 5},
                                         [&](const Report& report) { reports.push_back(report); });
    REQUIRE(reports.size() == 5);
    CHECK(result.depth == 5);
    CHECK(essentials(reports.back()) == essentials(result));
}

TEST_CASE("a search that is stopped before it starts still gives a legal line, on any board") {
    std::mt19937 random(9);
    const std::stop_source source;
    source.request_stop();
    Engine engine;
    engine.set_memory_limit(1);
    for (int round = 0; round < 60; ++round) {
        const BoardSize size = random_size(random, 12);
        Position position = random_position(random, size, round * size.area() / 50,
                                            all_rules[round % all_rules.size()]);
        for (const Cell move : engine.think(position, {}, {}, source.get_token()).pv) {
            REQUIRE(position.is_free(move));
            position.play(move);
        }
    }
}

TEST_CASE("forced scores hold against every legal reply") {
    std::mt19937 random(10);
    Engine engine;
    int wins = 0;
    int losses = 0;
    for (int round = 0; round < scaled(600); ++round) {
        const BoardSize size = random_size(random, 7);
        Position position =
            random_position(random, size, size.area() / 2, all_rules[round % all_rules.size()]);
        const Report report = engine.think(position, {.nodes = 1000});
        if (!is_forced(report.score)) continue;
        const int plies = plies_to_five(report.score);
        REQUIRE(plies <= std::ssize(free_cells(position)));
        if (plies > 7 || plies == position.free_count()) continue;
        REQUIRE(plies % 2 == (is_win(report.score) ? 1 : 0));
        ++(is_win(report.score) ? wins : losses);
        if (is_win(report.score)) position.play(report.move());
        REQUIRE(loses_within(position, plies - plies % 2));
    }
    CHECK(wins > 20);
    CHECK(losses > 3);
}

TEST_CASE("a win takes no longer than any announcement of it") {
    std::mt19937 random(12);
    int wins = 0;
    for (int game = 0; game < 60; ++game) {
        Position position =
            random_position(random, {15, 15}, 12, all_rules[game % all_rules.size()]);
        std::array<Engine, 2> engines;
        std::optional<int> due;
        for (int ply = 0; !position.outcome() && ply < due.value_or(10); ++ply) {
            const Report report = engines[ply % 2].think(position, {.nodes = 2000});
            if (is_win(report.score))
                due = std::min(due.value_or(max_board_area), ply + plies_to_five(report.score));
            position.play(report.move());
        }
        if (!due) continue;
        ++wins;
        CHECK(position.outcome());
    }
    CHECK(wins > 20);
}

TEST_CASE("an announced win is converted, also with several threads") {
    std::mt19937 random(11);
    for (const int threads : {1, 3}) {
        Engine attacker;
        Engine defender;
        attacker.set_threads(threads);
        int long_wins = 0;
        for (int game = 0; game < 20; ++game) {
            Position position =
                random_position(random, {15, 15}, 14, all_rules[game % all_rules.size()]);
            const Report claim = attacker.think(position, {.nodes = 15'000});
            if (!is_win(claim.score)) continue;
            if (plies_to_five(claim.score) > 9) ++long_wins;
            const Color winner = position.side_to_move();
            while (!position.outcome()) {
                Engine& engine = position.side_to_move() == winner ? attacker : defender;
                const Report report = engine.think(position, {.nodes = 15'000});
                if (&engine == &attacker) REQUIRE(is_win(report.score));
                REQUIRE(position.is_legal(report.move()));
                position.play(report.move());
            }
            CHECK(position.outcome() == win_for(winner));
        }
        CHECK(long_wins > 0);
    }
}

TEST_CASE("in a lost position it still blocks") {
    const Position position =
        position_of({"c3", "a15", "d3", "o15", "e3", "o1", "k10", "a1", "k11", "h15", "k12"});

    const Report report = Engine().think(position, {.nodes = 1000});
    CHECK(report.score == loss_in(4));
    CHECK(winning_fours(position, Color::black).contains(report.move()));
}

TEST_CASE("black is not lost while a legal move lies beyond the nearby fouls") {
    Position position({15, 15}, Rule::renju);
    for (const int x : {0, 1, 2, 4, 5}) position.place({{x, 0}, Color::black});
    for (const Cell cell : free_cells(position)) {
        if (cell.y() <= 8 && cell != Cell(3, 0) && cell != Cell(0, 2)) position.place_dead(cell);
    }
    position.set_side_to_move(Color::white);
    CHECK_FALSE(is_forced(Engine().think(position, {.nodes = 2000}).score));
}

TEST_CASE("both of caro's blocks are searched, whatever the network thinks of them") {
    Position position = position_of({"h7", "c7", "a15", "d7", "o15", "e7", "o1", "g7"});
    position.set_rule(Rule::caro6);
    REQUIRE(blocks(position).size() == 2);
    CHECK(Engine().think(position, {.depth = 1}).nodes >= 3);  // One is the VCT solver's.
}

}  // namespace pentad::reference
