#include "engine/proof/solve.h"

#include <nlohmann/json.hpp>

#include "engine/chances.h"
#include "protocol/files/file.h"
#include "protocol/files/proof_file.h"
#include "tools/cli/watch.h"
#include "tools/commands/commands.h"
#include "tools/study/json.h"
#include "tools/study/proof_text.h"
#include "tools/study/study_options.h"

namespace pentad {
namespace {

Solution solve_with_progress(const Position& position, SolveSettings settings, Milliseconds time) {
    const Clock::time_point start = Clock::now();
    const std::stop_source stop;
    Watch watch(
        stop, [&] { return std::chrono::duration<double>(Clock::now() - start) / time; },
        start + time);
    settings.reporter = [&](const Report& report) {
        watch.show(is_forced(report.score) ? "proving" : fmt::format("depth {}", report.depth));
    };
    settings.stop = stop.get_token();
    settings.deadline = start + time;
    return solve(position, settings);
}

Json json_of(const Solution& solution, const Position& position,
             const std::filesystem::path& file) {
    const Report& report = solution.report;
    Json json = json_of(position);
    json["verdict"] = verdict_of(solution);
    json["line"] = json_of(report.pv, position.size());
    if (solution.proof) {
        json["plies"] = plies_to_five(report.score);
        json["proof_moves"] = solution.proof_size;
        if (!file.empty()) json["proof"] = file.string();
    } else {
        json["reason"] = reason_for_unknown(solution);
        json["chance"] = std::round(1000 * winning_chance(report.score)) / 1000;
    }
    json["nodes"] = report.nodes;
    json["time_ms"] = std::chrono::floor<Milliseconds>(report.time).count();
    return json;
}

}  // namespace

int solve_command(Arguments arguments) {
    constexpr unsigned mebibyte_bits = 20;
    StudyOptions study;
    SolveSettings settings;
    std::filesystem::path file;
    std::uint64_t mebibytes = settings.memory >> mebibyte_bits;
    bool force = false;
    Options options(
        "solve POSITION [options]",
        "Says whether the side to move wins or loses by force, and only with a complete "
        "proof.\nPOSITION is a move string such as h8i9, or a game file.");
    study.add_to(options, "ms for the whole work");
    options.add_path("proof", file, "write the proof there, as SGF");
    options.add_flag("force", force, "replace that file if it exists");
    options.add_number("memory", mebibytes, SolveSettings::least_memory >> mebibyte_bits, 65'536,
                       "MB for the search and the proof");
    options.add_number("nodes", settings.nodes, 1, std::numeric_limits<std::uint64_t>::max(),
                       "stop after about this many nodes");
    if (!options.parse(arguments)) return 0;
    const GameRecord game = study.game();
    require_open(game);
    const Position& position = game.position;
    // An empty file, as mktemp makes, has nothing to lose.
    force |= std::filesystem::is_regular_file(file) && std::filesystem::is_empty(file);
    const IfExists if_exists = replace_if(force);
    if (!file.empty()) require_writable(file, if_exists);

    settings.memory = mebibytes << mebibyte_bits;
    settings.threads = study.threads;
    settings.shrinks = !file.empty();
    const Solution solution = solve_with_progress(position, settings, study.time());
    if (!study.json) fmt::print("{}", solution_text(solution, position));
    if (solution.proof && !file.empty()) {
        write_file(file, format_proof(*solution.proof, game.opening_length), if_exists);
        if (!study.json)
            fmt::print("Wrote {}, with {} moves.\n", file.string(), solution.proof_size);
    }
    if (study.json) print_json(json_of(solution, position, file));
    return 0;
}

}  // namespace pentad
