#include <atomic>
#include <cstdlib>

#include <nlohmann/json.hpp>

#include "engine/proof/checker.h"
#include "protocol/files/file.h"
#include "protocol/files/game_file.h"
#include "protocol/files/proof_file.h"
#include "tools/cli/watch.h"
#include "tools/commands/commands.h"
#include "tools/study/json.h"
#include "tools/study/proof_text.h"
#include "tools/study/study_options.h"

namespace pentad {
namespace {

Proof read_proof(const StudyOptions& study) {
    if (study.operands.size() != 1) throw std::invalid_argument("name one SGF file with a proof");
    return parse_file(study.operands.front(), max_game_file_bytes, [&](std::string_view text) {
        auto [proof, given_stones] = parse_proof(text, study.empty_board());
        study.apply_to(proof.position);
        require_open({.position = proof.position, .opening_length = given_stones});
        return std::move(proof);
    });
}

CheckResult check_with_progress(const Proof& proof, const StudyOptions& study) {
    const std::stop_source stop;
    std::atomic<double> share = 0;
    const Watch watch(
        stop, [&] { return share.load(); }, Clock::now() + study.time());
    const auto note = [&](std::size_t done, std::size_t total) {
        share = static_cast<double>(done) / static_cast<double>(total);
    };
    return check_proof(proof, {study.threads, note, stop.get_token()});
}

Json json_of(const CheckResult& result, const Proof& proof) {
    const BoardSize size = proof.position.size();
    Json json = json_of(proof.position);
    json["winner"] = name_of(proof.winner);
    json["valid"] = result.is_proved();
    json["finished"] = result.is_finished;
    if (result.escape) {
        json["line"] = json_of(result.escape->line, size);
        if (const auto reply = escaping_reply(*result.escape, proof))
            json["reply"] = cell_name(*reply, size);
        json["reason"] = escape_text(*result.escape, proof);
    }
    json["moves_played"] = result.moves;
    return json;
}

}  // namespace

int verify_command(Arguments arguments) {
    StudyOptions study{.milliseconds = 600'000};
    Options options("verify FILE.sgf [options]",
                    "Checks a proof against every legal defence, by the plain rules. Exits with 0 "
                    "only if it holds.");
    study.add_to(options, "ms after which to give up");
    if (!options.parse(arguments)) return 0;

    const Proof proof = read_proof(study);
    const CheckResult result = check_with_progress(proof, study);
    if (study.json) {
        print_json(json_of(result, proof));
    } else if (result.escape) {
        fmt::print("Not proved that {}.\nThe proof fails {}.\n", claim_text(proof),
                   escape_text(*result.escape, proof));
    } else if (!result.is_finished) {
        fmt::print("Not proved that {}.\nThe check stopped after {} moves, with no fault so far.\n",
                   claim_text(proof), result.moves);
    } else {
        fmt::print("Proved: {}.\n", claim_text(proof));
    }
    return result.is_proved() ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace pentad
