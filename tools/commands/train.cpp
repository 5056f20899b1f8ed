#include <algorithm>
#include <iterator>
#include <limits>

#include "protocol/files/network_file.h"
#include "tools/cli/progress_bar.h"
#include "tools/commands/commands.h"
#include "tools/train/trainer.h"

namespace pentad {

int train_command(Arguments arguments) {
    TrainingSettings settings;
    std::vector<std::string> inputs;
    std::filesystem::path output;
    std::string start = "built-in";
    std::optional<Rule> rule;
    bool force = false;
    Options options("train GAMES... --output FILE [options]",
                    "Fits a network to files of self-play games.");
    options.add_operands(inputs);
    options.add_path("output", output, "where the network goes");
    options.require("output");
    options.add_flag("force", force, "replace the output if it exists");
    options.add_text("start", "NETWORK", start, "a network file, 'built-in' or 'random'");
    options.add("rule", "RULE",
                "whose built-in network to start from (default: the first game's rule)",
                [&](const std::string& text) { rule = parse_rule(text); });
    options.add_number("epochs", settings.epochs, 1, 1000, "passes over the games");
    options.add_number("batch", settings.batch_size, 1, 1'000'000, "positions a step");
    options.add_number("rate", settings.learning_rate, 0.0F, 0.1F, "the first learning rate");
    options.add_number("seed", settings.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                       "decides the order of the positions, and a random start");
    options.add_number("threads", settings.threads, 1, 256, "threads that share a batch");
    if (!options.parse(arguments)) return 0;
    if (inputs.empty()) throw std::invalid_argument("name at least one file of self-play games");
    const IfExists if_exists = replace_if(force);
    require_writable(output, if_exists);

    std::vector<LoggedGame> games;
    for (const std::string& input : inputs) {
        std::ranges::move(read_game_log(input).games, std::back_inserter(games));
    }

    if (games.empty()) throw std::invalid_argument("the files hold no games");
    std::unique_ptr<const Network> network;
    if (start == "built-in") {
        network = std::make_unique<Network>(shipped_network(rule.value_or(games.front().rule)));
    } else if (start != "random") {
        network = read_network(start);
    }

    constexpr int steps = 1000;
    ProgressBar bar(steps, "steps");
    const TrainingObserver observer{
        .on_batch = [&](double done) { bar.update(static_cast<std::uint64_t>(done * steps)); },
        .on_epoch =
            [&](const EpochReport& report) {
                bar.print(fmt::format(
                    "epoch {}: {} positions, loss {:.4f}; held out: loss {:.4f}, result error "
                    "{:.4f}, move loss {:.3f}, move ranked first {:.1f}%",
                    report.epoch, report.samples, report.training_loss, report.held_out_loss,
                    report.squared_result_error, report.move_entropy,
                    100 * report.share_ranked_first));
            }};
    write_network(output, *train_network(games, network.get(), settings, observer), if_exists);
    return 0;
}

}  // namespace pentad
