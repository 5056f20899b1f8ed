#include "tools/train/trainer.h"

#include <cmath>

#include <doctest/doctest.h>

#include "engine/eval/evaluator.h"
#include "engine/threat/candidates.h"
#include "tools/train/backprop.h"
#include "tools/train/selfplay.h"

namespace pentad {
namespace {

const std::vector<LoggedGame>& games() {
    static const std::vector<LoggedGame> played = [] {
        Engine engine;
        std::vector<LoggedGame> all;
        for (std::uint64_t seed = 0; seed < 9; ++seed) {
            for (const LoggedGame& game :
                 play_family(engine, {.rule = Rule::renju, .nodes = 200}, seed)) {
                all.push_back(game);
            }
        }
        return all;
    }();
    return played;
}

std::vector<Sample> samples() {
    std::vector<Sample> all;
    SampleReader reader;
    for (const LoggedGame& game : games()) reader.add_samples(game, all);
    return all;
}

}  // namespace

TEST_CASE("gradients match finite differences") {
    const auto model = std::make_unique<Model>(1);
    Backprop backprop(*model);
    SampleReader reader;
    const std::vector<Sample> all = samples();
    const auto loss = [&](bool learn) {
        model->refresh();
        double sum = 0;
        for (std::size_t i = 0; i < 100; ++i) {
            Features features = reader.features_of(all[i * all.size() / 100]);
            // So far off that the doubts' target does not move with the result's logit.
            features.searched = i % 2 == 0 ? 20 : -20;
            const Losses losses = backprop.forward(features);
            sum += losses.total + losses.doubt;
            if (learn) backprop.backward(features);
        }
        return sum;
    };
    loss(true);

    // Along the gradient itself, the loss must rise at the rate of the gradient's length. Along a
    // wrong gradient it rises more slowly, and a wrong scale shows as well.
    const auto check = [&](auto&& values, const auto& gradient) {
        constexpr float step = 0.0002F;
        const float length = gradient.norm();
        REQUIRE(length > 0);
        values += gradient * (step / length);
        const double above = loss(false);
        values -= gradient * (2 * step / length);
        const double below = loss(false);
        values += gradient * (step / length);
        CHECK((above - below) / (2 * step) == doctest::Approx(length).epsilon(0.02).scale(0.01));
    };
    for_each_matrix(check, model->parameters().heads, backprop.heads_gradient());

    TableMatrix gradient;
    model->factor_gradient(backprop.table_gradient(), gradient);
    for (int row = 0; row < row_count; ++row) {
        if (!Patterns::get().has_stone(row)) gradient.col(row).setZero();  // They sit at a bound.
    }
    TableMatrix& factors = model->parameters().factors;
    check(factors.leftCols(row_count), gradient.leftCols(row_count));
    const auto shared = factors.cols() - row_count;
    check(factors.rightCols(shared), gradient.rightCols(shared));
}

TEST_CASE("the trainer's model is the engine's network") {
    const Network& network = shipped_network(Rule::renju);
    const auto model = std::make_unique<Model>(network);
    CHECK(serialize_network(*model->quantize()) == serialize_network(network));

    Backprop backprop(*model);
    Evaluator evaluator(scalar_kernels);
    evaluator.use(network);
    SampleReader reader;
    const std::vector<Sample> all = samples();
    for (std::size_t i = 0; i < all.size(); i += 13) {
        const LoggedGame& game = *all[i].game;
        ThreatBoard<Rule::renju> board{Position(game.size)};
        for (const Cell cell : game.opening) board.play(cell);
        for (int move = 0; move < all[i].move; ++move) board.play(game.moves[move].cell);
        evaluator.catch_up(board);
        const Features& features = reader.features_of(all[i]);
        const Losses losses = backprop.forward(features);
        for (int output = 0; output < value_output_count; ++output) {
            CHECK(static_cast<float>(evaluator.value()[output]) / activation_unit ==
                  doctest::Approx(backprop.value_logits()[output]).epsilon(0.06));
        }
        if (features.played < 0) continue;

        VcfSolver<Rule::renju> vcf;
        CellSet moves = candidates(board, cells_near_stones(board), vcf).moves;
        moves.insert(game.moves[all[i].move].cell);
        const CellList list = moves.list();
        MoveLogits logits{};
        evaluator.rate({list.data(), list.size()}, logits);
        double sum = 0;
        for (const Logit logit : std::span(logits).first(list.size())) {
            sum += std::exp(static_cast<float>(logit - logits[features.played]) / activation_unit);
        }
        CHECK(std::log(sum) == doctest::Approx(losses.move_entropy).epsilon(0.06));
    }
}

TEST_CASE("training lowers the loss and gives a valid network") {
    std::vector<EpochReport> reports;
    const auto network = train_network(
        games(), nullptr, {.epochs = 3, .batch_size = 32, .learning_rate = 0.003F, .threads = 2},
        {.on_epoch = [&](const EpochReport& report) { reports.push_back(report); }});
    REQUIRE(reports.size() == 3);
    CHECK(reports.back().training_loss < reports.front().training_loss - 0.05);
    CHECK_NOTHROW((void)parse_network(serialize_network(*network)));
    CHECK_THROWS_AS((void)train_network({}, nullptr, {}), std::invalid_argument);
}

}  // namespace pentad
