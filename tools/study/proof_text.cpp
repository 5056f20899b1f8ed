#include "tools/study/proof_text.h"

#include <fmt/core.h>

#include "protocol/files/move_string.h"
#include "tools/explain/wording.h"

namespace pentad {
namespace {

std::string cause_text(const Escape& escape, BoardSize size) {
    switch (escape.cause) {
        case Escape::Cause::taken:
            return fmt::format("the proof's next move, {}, is taken", cell_name(escape.cell, size));
        case Escape::Cause::forbidden:
            return fmt::format("the proof's next move, {}, is forbidden",
                               cell_name(escape.cell, size));
        case Escape::Cause::five:
            return "it makes five";
        case Escape::Cause::draw:
            return "the board is full";
        default:
            return "the proof has no next move";
    }
}

}  // namespace

std::string_view verdict_of(const Solution& solution) {
    if (!solution.proof) return "unknown";
    return is_win(solution.report.score) ? "win" : "loss";
}

std::string opinion_text(const Report& report, Color mover) {
    if (!is_forced(report.score)) {
        return fmt::format("the search gives {} {}%", name_of(mover), percent_of(report.score));
    }
    return fmt::format("the search expects {} to win",
                       name_of(is_win(report.score) ? mover : opponent(mover)));
}

std::string reason_for_unknown(const Solution& solution) {
    switch (solution.ending) {
        case Solution::Ending::proved:
            return "";
        case Solution::Ending::out_of_memory:
            return "the proof outgrew --memory";
        case Solution::Ending::proof_too_large:
            return fmt::format("the proof would have over {} moves", max_proof_moves);
        case Solution::Ending::exhausted:
            return "the search finds no win for either side, however deep it looks";
        default:
            return "no proof was found before the stop";
    }
}

std::string solution_text(const Solution& solution, const Position& position) {
    const Report& report = solution.report;
    const Color mover = position.side_to_move();
    std::string text = fmt::format("Verdict for {}: {}", name_of(mover), verdict_of(solution));
    if (solution.proof) {
        const int plies = plies_to_five(report.score);
        text += fmt::format(". Against any defence, {} has five within {} {}.\nMain line",
                            name_of(solution.proof->winner), plies, plies == 1 ? "ply" : "plies");
    } else {
        text += fmt::format(", since {}; {}.\nBest line", reason_for_unknown(solution),
                            opinion_text(report, mover));
    }
    return text + fmt::format(": {}\nSearched {} nodes in {:.2f} s.\n",
                              names_of(report.pv, position.size()), report.nodes,
                              std::chrono::duration<double>(report.time).count());
}

std::string claim_text(const Proof& proof) {
    const Position& position = proof.position;
    return fmt::format(
        "{} wins {}, with {} to move ({}, {}x{})", name_of(proof.winner),
        position.stones().empty() ? "on the empty board" : "after " + move_string(position),
        name_of(position.side_to_move()), name_of(position.rule()), position.size().width,
        position.size().height);
}

std::optional<Cell> escaping_reply(const Escape& escape, const Proof& proof) {
    const bool winner_starts = proof.position.side_to_move() == proof.winner;
    if (escape.line.empty() || (escape.line.size() % 2 == 1) == winner_starts) return std::nullopt;
    return escape.line.back();
}

std::string escape_text(const Escape& escape, const Proof& proof) {
    const BoardSize size = proof.position.size();
    std::string text =
        escape.line.empty() ? "at its start" : "in the line " + names_of(escape.line, size);
    if (const std::optional<Cell> reply = escaping_reply(escape, proof)) {
        text += fmt::format(", {}'s {} escapes", name_of(opponent(proof.winner)),
                            cell_name(*reply, size));
    }
    return text + ": " + cause_text(escape, size);
}

}  // namespace pentad
