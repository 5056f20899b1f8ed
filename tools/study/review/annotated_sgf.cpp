#include "tools/study/review/annotated_sgf.h"

#include <fmt/core.h>

#include "protocol/files/sgf.h"
#include "tools/explain/reasons.h"
#include "tools/explain/wording.h"
#include "tools/study/review/summary.h"

namespace pentad {
namespace {

void annotate(std::string& comment, std::string_view annotation) {
    const std::string_view own = without_annotation(comment);
    comment = fmt::format("{}{}{}{}", own, own.empty() ? "" : "\n\n", annotation_mark, annotation);
}

/// Good for black or for white, with the emphasis that a forced result deserves.
void mark_outlook(SgfProperties& properties, Color mover, Score score) {
    if (!is_forced(score)) return;
    properties.emplace(is_win(score) == (mover == Color::black) ? "GB" : "GW", "2");
}

SgfAnnotation annotation_of(const Review& review, const MoveReview& move) {
    SgfAnnotation annotation;
    mark_outlook(annotation.properties, move.color, move.played.score);
    if (!is_fault(move.verdict)) return annotation;

    annotation.properties["N"] = names_of(move.verdict).name;
    if (move.verdict == Verdict::inaccuracy) {
        annotation.properties.emplace("DO", "");
    } else {
        annotation.properties.emplace("BM", move.verdict == Verdict::mistake ? "1" : "2");
    }
    if (move.verdict >= Verdict::missed_win) annotation.properties.emplace("HO", "1");

    const Position position = review.position_before(move);
    annotation.variation = move.best.pv;
    annotation.variation_properties = {
        {"TE", "1"},
        {"N", "Better"},
        {"C",
         fmt::format("{}Better: {} {}. Chance for {}: {}.", annotation_mark,
                     cell_name(move.best.move(), position.size()), reason_for(position, move.best),
                     name_of(move.color), chance_text(move.best.score))}};
    mark_outlook(annotation.variation_properties, move.color, move.best.score);
    return annotation;
}

std::string comment_text(const Review& review, const MoveReview& move) {
    if (!is_fault(move.verdict)) return outlook_text(review, move) + '.';
    return fmt::format("{}, {}. {}\nExpected line: {}", names_of(move.verdict).name,
                       swing_text(move), move.reason,
                       names_of(shown_part(move.played), review.game.position.size()));
}

}  // namespace

std::string annotated_sgf(const Review& review) {
    GameRecord game = review.game;
    annotate(game.properties["C"], turning_point_text(review));
    game.notes.resize(review.moves.size());
    std::vector<SgfAnnotation> annotations;
    for (const MoveReview& move : review.moves) {
        annotations.push_back(annotation_of(review, move));
        // An opening stone's comment is what marks it as one.
        if (move.verdict == Verdict::given) continue;
        MoveNote& note = game.notes[move.number - 1];
        if (note.time && note.comment.empty())
            note.comment = fmt::format("{}ms", note.time->count());
        annotate(note.comment, comment_text(review, move));
    }
    return format_annotated_sgf(game, annotations);
}

}  // namespace pentad
