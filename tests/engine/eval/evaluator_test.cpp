#include "engine/eval/evaluator.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <doctest/doctest.h>

#include "tests/support/reference.h"

namespace pentad::reference {
namespace {

using Board = ThreatBoard<Rule::renju>;

/// The value, then a logit for each of the cells.
std::vector<Logit> outputs(Evaluator& evaluator, const Board& board, const CellList& cells) {
    evaluator.catch_up(board);
    MoveLogits logits{};
    evaluator.rate({cells.data(), cells.size()}, logits);
    const ValueLogits value = evaluator.value();
    std::vector<Logit> all(value.begin(), value.end());
    all.insert(all.end(), logits.begin(), logits.begin() + std::ssize(cells));
    return all;
}

template <typename Values>
void randomize(Values& values, std::mt19937& random, int low, int high) {
    if constexpr (std::is_integral_v<Values>) {
        values = static_cast<Values>(std::uniform_int_distribution(low, high)(random));
    } else {
        for (auto& part : values) randomize(part, random, low, high);
    }
}

/// Weights from the whole legal range, which drive every clamp.
std::unique_ptr<Network> extreme_network(std::mt19937& random) {
    auto network = std::make_unique<Network>();
    for (int row = 0; row < row_count; ++row) {
        randomize(network->table[row].gates, random, INT16_MIN, INT16_MAX);
        randomize(network->table[row].features, random, -max_table_value,
                  Patterns::get().has_stone(row) ? max_table_value : 0);
    }
    const auto fill = [&](auto& layer) {
        randomize(layer.weights, random, -max_weight, max_weight);
        randomize(layer.biases, random, -max_bias, max_bias);
    };
    for (DenseLayers& head : network->heads) {
        fill(head.context);
        fill(head.hidden);
        fill(head.value);
        fill(head.policy);
    }
    return network;
}

}  // namespace

TEST_CASE("every kernel set, updating stone by stone, equals a fresh scalar evaluation") {
    std::mt19937 random(7);
    const std::unique_ptr<const Network> extreme = extreme_network(random);
    for (const Network* network : {&shipped_network(Rule::renju), extreme.get()}) {
        for (const Kernels* kernels : supported_kernels()) {
            CAPTURE(kernels->name);
            Evaluator evaluator(*kernels);
            evaluator.use(*network);
            for (int game = 0; game < 3; ++game) {
                Board board(random_position(random, random_size(random), 0));
                for (int step = 0; step < 90 && board.stone_count() < 24; ++step) {
                    const CellList free = board.empty_cells().list();
                    if (random() % 4 == 0 && board.stone_count() > 0) {
                        board.undo();
                    } else {
                        board.play(free[random() % free.size()]);
                    }
                    if (random() % 2 == 0) continue;
                    // As at a leaf of a search, which leaves the last stone a preview.
                    evaluator.catch_up(board);
                    if (random() % 2 == 0) continue;
                    Evaluator fresh(scalar_kernels);
                    fresh.use(*network);
                    const CellList cells = board.empty_cells().list();
                    REQUIRE(outputs(evaluator, board, cells) == outputs(fresh, board, cells));
                }
            }
        }
    }
}

TEST_CASE("a transposed and mirrored board, filled in reverse, gets the same outputs") {
    std::mt19937 random(8);
    const auto network = extreme_network(random);
    Evaluator evaluator(kernels_named("auto"));
    evaluator.use(*network);
    for (int round = 0; round < 10; ++round) {
        const BoardSize size = round == 0 ? BoardSize{22, 22} : random_size(random);
        const Position position = random_position(random, size, round == 0 ? 484 : 12);
        const auto turn = [&](Cell cell) { return Cell(size.height - 1 - cell.y(), cell.x()); };
        Position turned({size.height, size.width});
        std::for_each(position.stones().rbegin(), position.stones().rend(), [&](Stone stone) {
            turned.place({turn(stone.cell), stone.color});
        });
        for (const Cell cell : position.dead_cells()) turned.place_dead(turn(cell));
        turned.set_side_to_move(position.side_to_move());

        const Board board(position);
        CellList cells = board.empty_cells().list();
        const std::vector<Logit> expected = outputs(evaluator, board, cells);
        std::ranges::transform(cells, cells.begin(), turn);
        CHECK(outputs(evaluator, Board(turned), cells) == expected);
    }
}

TEST_CASE("a doubt is within a quarter of what the network said") {
    for (int eighths = -40; eighths < 14; ++eighths) {
        CHECK(Doubt::from_logit(eighths * (1 << activation_bits) / 8).points() ==
              doctest::Approx(score_per_logit * std::exp2(eighths / 8.0)).epsilon(0.25));
    }
}

TEST_CASE("a network survives a file, and a bad file is refused with its cause") {
    std::vector<std::byte> file;
    for (const Rule rule : all_rules) {
        file = serialize_network(shipped_network(rule));
        CHECK(serialize_network(*parse_network(file)) == file);
    }

    const auto is_refused = [&](const char* cause) {
        CHECK_THROWS_WITH_AS((void)parse_network(file), doctest::Contains(cause),
                             std::invalid_argument);
    };
    SUBCASE("empty") {
        file.clear();
        is_refused("not a Pentad network");
    }
    SUBCASE("cut short") {
        file.pop_back();
        is_refused("a whole one has");
    }
    SUBCASE("newer") {
        file[8] = std::byte{9};
        is_refused("format 9");
    }
    SUBCASE("damaged") {
        file[5000] ^= std::byte{1};
        is_refused("checksum");
    }
    SUBCASE("damaged header") {
        file[40] = std::byte{1};
        is_refused("header");
    }
    SUBCASE("out of range") {
        const auto network = std::make_unique<Network>();
        network->heads[1].policy.biases[3] = max_bias + 1;
        file = serialize_network(*network);
        is_refused("out of range");
    }
}

}  // namespace pentad::reference
