#include "tools/study/review/fault_reason.h"

#include <algorithm>

#include <fmt/core.h>

#include "tools/explain/reasons.h"
#include "tools/explain/shapes.h"
#include "tools/explain/wording.h"
#include "tools/study/review/verdict.h"

namespace pentad {
namespace {

/// Such as "k8, which blocks the open three at h8-j8".
std::string move_and_reason(const Position& position, const Report& line) {
    return fmt::format("{}, which {}", cell_name(line.move(), position.size()),
                       reason_for(position, line));
}

/// The opponent's strongest shape, if the move neither blocks it nor gains time with a four.
std::optional<Shape> ignored_shape(const Position& position, Stone stone) {
    const std::vector<Shape> shapes = shapes_of(position, opponent(stone.color));
    if (shapes.empty()) return std::nullopt;
    Position after = position;
    after.place(stone);
    const std::vector<Shape> left = shapes_of(after, opponent(stone.color));
    const std::vector<Shape> made = shapes_with(after, stone);
    const bool gains_time = !made.empty() && made.front().kind > shapes.front().kind;
    if (gains_time || std::ranges::find(left, shapes.front()) == left.end()) return std::nullopt;
    return shapes.front();
}

std::string harm_text(const Position& position, const Report& played) {
    const Stone stone{played.move(), position.side_to_move()};
    const std::string name = cell_name(stone.cell, position.size());
    if (const std::optional<Foul> foul = position.foul(stone)) {
        return fmt::format("The point {} is forbidden: black may not make {}.", name,
                           description_of(*foul));
    }
    if (is_win(played.score)) return fmt::format("Playing {} still wins, but later.", name);
    if (played.pv.size() < 2) return fmt::format("Playing {} ends the game in a draw.", name);

    Position after = position;
    after.play(stone.cell);
    const std::string answer = fmt::format("{} can answer {}.", name_of(after.side_to_move()),
                                           move_and_reason(after, reply_in(played)));
    if (const std::optional<Shape> shape = ignored_shape(position, stone)) {
        return fmt::format("Playing {} ignores the {}. {}", name,
                           shape_text(*shape, position.size()), capitalized(answer));
    }
    return fmt::format("After {}, {}", name, answer);
}

}  // namespace

std::string fault_reason(const Position& position, const Comparison& move) {
    const std::string harm = harm_text(position, move.played);
    const std::string better = move_and_reason(position, move.best);
    const std::string mover = title_of(position.side_to_move());
    if (is_win(move.best.score)) {
        const bool is_open = !is_forced(move.played.score);
        return fmt::format("{} had {}. {}{}", mover, better, harm,
                           is_open ? " The search then finds no forced win." : "");
    }
    if (winning_chance(move.best.score) >= inaccuracy_cost) {
        return fmt::format("{} Better is {}.", harm, better);
    }
    return fmt::format(
        "{} {} may have been lost already, but the search finds no forced loss after {}.", harm,
        mover, better);
}

}  // namespace pentad
