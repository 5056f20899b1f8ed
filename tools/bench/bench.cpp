#include "tools/bench/bench.h"

#include <array>

#include "engine/engine.h"
#include "engine/eval/evaluator.h"
#include "protocol/files/move_string.h"

namespace pentad {
namespace {

using Seconds = std::chrono::duration<double>;

struct BenchGame {
    BoardSize size;
    std::string_view moves;
};

/// Undecided positions from self-play.
constexpr std::array games{
    BenchGame{{15, 15}, "j9i9i11j11j10k10"},
    BenchGame{{15, 15}, "a7e7f5e8g6e5e6f6h7e4g7g5d8g9"},
    BenchGame{{15, 15}, "d8e9e8f9e6f8d9f7f10g7d10f6f5d7e7g9e5e4i9e10d11d12h6g5"},
    BenchGame{
        {15, 15},
        "l9i6k5h7l6l7j5k7j7j4j6i5j9j8h6i8i7h8g8k9k8h10g11h11h9i10j10g9i12j12i11h13f10h12h14f5"},
    BenchGame{{15, 15},
              "l9i6k5h7l6l7j5k7j7j4j6i5j9j8h6i8i7h8g8k9k8f8h11i10h10i11i12h12j10j13f9e8m10n11e10d11"
              "l10k10d10f10l12l11k11m13e9g9k13m9d12e12c10c9f11c8d8d6c5f5f4e6"},
    BenchGame{{20, 20}, "j1f3h3g2f2f5e4e6f4"},
    BenchGame{{20, 20}, "s3q2r4r6q6o4p3p6q3r3p7r5o6q5p5p4o3n5n4m5l5"},
    BenchGame{
        {20, 20},
        "o8o9l10p9n10p7p10q9r9o7p8o10q8m9n9n8l11m10m11n11l9l12k9j8k10m12l13k12j12j11o12l8o13"},
    BenchGame{{20, 20},
              "h12i15i16k11m13l14m17l13k16k17j15h16l17m18l15j14k13h14j16m16j17i18i14h13g17h15h17g18"
              "j18j19o15j12i13n15o16n14e15n16f17i17n13m14k14k12j11o17n18f16o13p18m15p13p14e17g15n12"
              "o14o12q14p15l12d16c15e16g16e18d15f15g14g13"},
    BenchGame{{17, 13}, "n3n7p4n6p6o5p5p3n8o4m6m9o6m7k9l7k7p7o7j8k6k5i6l5j5h7l3"},
};

std::vector<Position> positions(Rule rule) {
    std::vector<Position> all;
    all.reserve(games.size());
    for (const BenchGame& game : games) {
        all.push_back(parse_move_string(game.moves, game.size));
        all.back().set_rule(rule);
    }
    return all;
}

/// Plays each game out and takes it back, over and over, asking `question` after every move.
template <Rule rule, typename Question>
double moves_per_second(Question question) {
    constexpr Seconds time_per_game{0.04};
    constexpr int rounds_between_checks = 50;
    double moves = 0;
    Seconds time{};
    for (const Position& position : positions(rule)) {
        ThreatBoard<rule> board{Position(position.size())};
        const Clock::time_point start = Clock::now();
        for (; Clock::now() - start < time_per_game;
             moves += rounds_between_checks * static_cast<double>(position.stones().size())) {
            for (int round = 0; round < rounds_between_checks; ++round) {
                for (const Stone stone : position.stones()) {
                    board.play(stone.cell);
                    // The compiler must take the answer and the whole board to be in use.
                    asm volatile("" : : "r"(question(board)), "r"(&board) : "memory");
                }
                while (board.stone_count() > 0) board.undo();
            }
        }
        time += Clock::now() - start;
    }
    return moves / time.count();
}

}  // namespace

SearchBench measure_search(Rule rule, std::string_view isa) {
    constexpr std::uint64_t nodes_per_position = 150'000;
    Engine engine;
    engine.set_isa(isa);
    SearchBench bench;
    const auto sign = [&](const Report& report) {
        for (const Key part : {report.nodes, Key(report.score), Key(report.move().index())}) {
            bench.signature = scramble(bench.signature ^ part);
        }
    };
    Seconds time{};
    for (const Position& position : positions(rule)) {
        engine.new_game();
        const Report report = engine.think(position, {.nodes = nodes_per_position}, sign);
        bench.nodes += report.nodes;
        time += report.time;
    }
    bench.nodes_per_second = static_cast<double>(bench.nodes) / time.count();
    return bench;
}

std::vector<Rate> measure_parts(Rule rule, const Kernels& kernels) {
    Evaluator evaluator(kernels);
    evaluator.use(shipped_network(rule));
    return with_rule(rule, [&]<Rule fixed>() -> std::vector<Rate> {
        return {{"make and undo", moves_per_second<fixed>([](const auto&) { return 0; })},
                {"make, list both sides' fives and fours, undo",
                 moves_per_second<fixed>([](const auto& board) {
                     std::size_t count = 0;
                     for (const Color color : both_colors) {
                         count += board.fives(color).any() ? 1 : board.fours(color).size();
                     }
                     return count;
                 })},
                {"make, evaluate, undo", moves_per_second<fixed>([&](const auto& board) {
                     evaluator.catch_up(board);
                     return evaluator.score();
                 })}};
    });
}

}  // namespace pentad
