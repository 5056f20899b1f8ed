#include "tools/train/trainer.h"

#include <algorithm>
#include <deque>
#include <future>
#include <stdexcept>

#include "tools/train/backprop.h"
#include "tools/train/optimiser.h"
#include "tools/train/random.h"

namespace pentad {
namespace {

/// Games are held out in pairs, which may share an opening, and with the branches that follow them.
constexpr int one_held_out_in = 50;

enum class Pass : std::uint8_t { measure, learn };

/// Splits samples between threads.
class Team {
public:
    Team(const Model& model, int threads) {
        for (int i = 0; i < threads; ++i) members_.emplace_back(model);
    }

    Losses run(std::span<const Sample> samples, Pass pass) {
        const auto share = [&](std::size_t index) {
            Member& member = members_[index];
            member.backprop.clear_gradients();
            Losses losses;
            for (std::size_t i = index; i < samples.size(); i += members_.size()) {
                const Features& features = member.reader.features_of(samples[i]);
                losses += member.backprop.forward(features);
                if (pass == Pass::learn) member.backprop.backward(features);
            }
            return losses;
        };
        std::vector<std::future<Losses>> others;
        for (std::size_t i = 1; i < members_.size(); ++i) {
            others.push_back(std::async(std::launch::async, share, i));
        }
        Losses losses = share(0);
        for (std::size_t i = 1; i < members_.size(); ++i) {
            losses += others[i - 1].get();
            members_.front().backprop.add_gradients(members_[i].backprop);
        }
        return losses;
    }

    /// Holds the gradients of the last run.
    [[nodiscard]] const Backprop& totals() const { return members_.front().backprop; }

private:
    struct Member {
        explicit Member(const Model& model) : backprop(model) {}

        Backprop backprop;
        SampleReader reader;
    };

    std::deque<Member> members_;
};

double mean(double sum, std::uint64_t count) {
    return sum / static_cast<double>(std::max<std::uint64_t>(count, 1));
}

}  // namespace

std::unique_ptr<Network> train_network(std::span<const LoggedGame> games, const Network* start,
                                       const TrainingSettings& settings,
                                       const TrainingObserver& observer) {
    std::vector<Sample> samples;
    std::vector<Sample> held_out;
    SampleReader reader;
    std::size_t finished = 0;
    for (const LoggedGame& game : games) {
        finished += game.outcome ? 1 : 0;
        reader.add_samples(game, (finished + 1) / 2 % one_held_out_in == 1 ? held_out : samples);
    }
    if (samples.empty()) throw std::invalid_argument("too few games to train on");

    const auto model =
        start != nullptr ? std::make_unique<Model>(*start) : std::make_unique<Model>(settings.seed);
    Optimiser optimiser(model->parameters());
    Team team(*model, settings.threads);
    TableMatrix factor_gradient;
    Random random(settings.seed);
    for (int epoch = 0; epoch < settings.epochs; ++epoch) {
        std::ranges::shuffle(samples, random);
        Losses seen;
        while (seen.samples < samples.size()) {
            const double done =
                (epoch + mean(static_cast<double>(seen.samples), samples.size())) / settings.epochs;
            observer.on_batch(done);
            const std::span rest = std::span(samples).subspan(seen.samples);
            seen += team.run(rest.first(std::min<std::size_t>(settings.batch_size, rest.size())),
                             Pass::learn);
            model->factor_gradient(team.totals().table_gradient(), factor_gradient);
            optimiser.step(model->parameters(), factor_gradient, team.totals().heads_gradient(),
                           settings.learning_rate * static_cast<float>(1 - done));
            model->refresh();
        }
        const Losses test = team.run(held_out, Pass::measure);
        observer.on_epoch({epoch + 1, seen.samples, mean(seen.total, seen.samples),
                           mean(test.total, test.samples),
                           mean(test.squared_result_error, test.samples),
                           mean(test.move_entropy, test.moves),
                           mean(static_cast<double>(test.moves_ranked_first), test.moves)});
    }
    if (std::ranges::count(games, Rule::renju, &LoggedGame::rule) == 0) {
        model->parameters().heads[1] = model->heads()[0];
    }
    return model->quantize();
}

}  // namespace pentad
