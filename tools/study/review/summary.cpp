#include "tools/study/review/summary.h"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/text.h"
#include "tools/explain/wording.h"
#include "tools/study/readable.h"

namespace pentad {
namespace {

constexpr int paragraph_columns = 74;
constexpr std::size_t max_unforced_plies = 7;

std::string indented(std::string_view paragraph) {
    std::string text;
    for (const std::string& line : wrapped(paragraph, paragraph_columns)) {
        text += "    " + line + '\n';
    }
    return text;
}

std::string fault_text(const Review& review, const MoveReview& move) {
    return fmt::format(
        "\n{}{} {}: {}, {}\n{}{}", move_label(review, move), names_of(move.verdict).sign,
        title_of(move.color), lower_case(names_of(move.verdict).name), swing_text(move),
        indented(move.reason),
        indented(fmt::format("Better line: {}",
                             names_of(shown_part(move.best), review.game.position.size()))));
}

std::string counts_text(const Review& review) {
    std::string text = "              Black  White\n";
    for (const Verdict verdict : faults) {
        if (verdict == Verdict::losing_move) continue;
        text +=
            fmt::format("{:<12}{:>7}{:>7}\n", names_of(verdict).plural,
                        review.count(Color::black, verdict), review.count(Color::white, verdict));
    }
    return text;
}

}  // namespace

std::string player_name(const GameRecord& game, Color color) {
    std::string name = readable(color == Color::black ? game.black : game.white);
    std::ranges::replace(name, '\n', ' ');
    return name;
}

std::string_view without_annotation(std::string_view comment) {
    if (comment.starts_with(annotation_mark)) return {};
    return comment.substr(0, comment.rfind(fmt::format("\n\n{}", annotation_mark)));
}

std::string comment_on(const GameRecord& game, std::size_t number) {
    if (number > game.notes.size()) return "";
    return readable(without_annotation(game.notes[number - 1].comment));
}

std::string result_of(const GameRecord& game) {
    const std::optional<Outcome> outcome = game.outcome ? game.outcome : game.position.outcome();
    if (!outcome) return "Unfinished";
    if (outcome == Outcome::draw) return "Draw";
    return outcome == Outcome::black_wins ? "Black wins" : "White wins";
}

std::string setting_text(const GameRecord& game) {
    const Position& position = game.position;
    return fmt::format("{}, {}x{}, {} move{}", capitalized(name_of(position.rule())),
                       position.size().width, position.size().height, position.stones().size(),
                       position.stones().size() == 1 ? "" : "s");
}

std::string move_label(const Review& review, const MoveReview& move) {
    return fmt::format("{}. {}", move.number,
                       cell_name(move.played.move(), review.game.position.size()));
}

std::string swing_text(const MoveReview& move, std::string_view arrow) {
    const bool is_foul = move.played.score == loss_in(1);
    return fmt::format("{} {} {}", chance_text(move.best.score), arrow,
                       is_foul ? "lost" : chance_text(move.played.score));
}

std::span<const Cell> shown_part(const Report& line) {
    const std::span<const Cell> all(line.pv);
    return is_forced(line.score) ? all : all.first(std::min(all.size(), max_unforced_plies));
}

std::string outlook_text(const Review& review, const MoveReview& move) {
    if (move.number == review.moves.size() && review.game.position.outcome()) {
        return result_of(review.game);
    }
    const Score score = move.blacks_score();
    if (!is_forced(score)) {
        return fmt::format("Black {}%, white {}%", percent_of(score), 100 - percent_of(score));
    }
    return fmt::format("{} can win in {}", title_of(is_win(score) ? Color::black : Color::white),
                       plies_to_five(score) / 2);
}

std::string turning_point_text(const Review& review) {
    if (const MoveReview* const losing = review.losing_move()) {
        return fmt::format("The losing move is {}'s {}.", name_of(losing->color),
                           move_label(review, *losing));
    }
    const auto cost = [](const MoveReview& move) {
        return is_fault(move.verdict) ? cost_of(move.best.score, move.played.score) : -1;
    };
    const MoveReview& worst = *std::ranges::max_element(review.moves, {}, cost);
    if (!is_fault(worst.verdict)) return "The search found no mistake.";
    return fmt::format("The costliest move is {}'s {}.", name_of(worst.color),
                       move_label(review, worst));
}

std::string summary_text(const Review& review) {
    std::string text = fmt::format("{}. {}.\n", setting_text(review.game), result_of(review.game));
    for (const Color color : both_colors) {
        const std::string name = player_name(review.game, color);
        if (!name.empty()) text += fmt::format("{}: {}\n", title_of(color), name);
    }
    for (const MoveReview& move : review.moves) {
        if (is_fault(move.verdict)) text += fault_text(review, move);
    }
    text += fmt::format("\n{}\n{}\n", counts_text(review), turning_point_text(review));
    if (review.game.had_variations) text += "The game's own variations are left out.\n";
    if (review.was_stopped) text += "The review was stopped early, so it is less exact.\n";
    return text;
}

}  // namespace pentad
