#include "tools/study/analysis_text.h"

#include <algorithm>

#include <fmt/core.h>

#include "tools/explain/reasons.h"
#include "tools/explain/wording.h"
#include "tools/play/board_text.h"

namespace pentad {
namespace {

/// As many as keep a row within 80 columns.
constexpr std::size_t max_shown_plies = 13;

char letter_of(std::size_t rank) {
    return static_cast<char>('a' + rank);
}

std::string table_text(const Analysis& analysis) {
    const BoardSize size = analysis.position.size();
    std::string text = "   Move  Chance      Depth  Line\n";
    for (std::size_t rank = 0; rank < analysis.lines.size(); ++rank) {
        const Report& line = analysis.lines[rank];
        const auto shown = std::span(line.pv).first(std::min(line.pv.size(), max_shown_plies));
        text += fmt::format("{}  {:<4}  {:<10}  {:>5}  {}\n", letter_of(rank),
                            cell_name(line.move(), size), chance_text(line.score),
                            is_forced(line.score) ? "-" : std::to_string(line.depth),
                            names_of(shown, size));
    }
    return text;
}

std::string threats_text(const Analysis& analysis) {
    const Color mover = analysis.position.side_to_move();
    std::string text;
    for (const Color color : {mover, opponent(mover)}) {
        bool threatens = false;
        for (const Menace& threat : analysis.threats) {
            if (threat.color != color) continue;
            threatens |= threat.kind != Menace::Kind::forbidden_points;
            text += threat.text + '\n';
        }
        if (threatens) continue;
        text += color == mover ? fmt::format("No forced win was found for {}.\n", name_of(color))
                               : fmt::format("No threat by {} was found.\n", name_of(color));
    }
    return text;
}

}  // namespace

std::string analysis_text(const Analysis& analysis) {
    const Position& position = analysis.position;
    play::CellLetters marks;
    for (std::size_t rank = 0; rank < analysis.lines.size(); ++rank) {
        marks[analysis.lines[rank].move()] = letter_of(rank);
    }
    const Report& best = analysis.lines.front();
    return fmt::format(
        "{}\n{} ({}) to move, {}. The chances are {}'s.\n\n{}\n{}: {} {}.\n{}\n"
        "{} {} nodes in {:.1f} s.\n",
        play::board_text(position, marks), title_of(position.side_to_move()),
        play::symbol_of(position.side_to_move()), name_of(position.rule()),
        name_of(position.side_to_move()), table_text(analysis),
        analysis.is_restricted ? "Best of the moves considered" : "Best",
        cell_name(best.move(), position.size()), reason_for(position, best), threats_text(analysis),
        analysis.was_stopped ? "Stopped after" : "Searched", analysis.nodes,
        std::chrono::duration<double>(analysis.time).count());
}

}  // namespace pentad
