#include "tools/explain/reasons.h"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "tools/explain/shapes.h"
#include "tools/explain/wording.h"

namespace pentad {
namespace {

void add_clause(std::string& text, const std::string& clause) {
    text += text.empty() ? clause : " and " + clause;
}

/// Such as "a four at h8-k8 and an open three at k8-k10".
std::string new_shapes_text(const std::vector<Shape>& shapes, BoardSize size) {
    std::string text;
    for (const Shape& shape : shapes) {
        const std::string name = shape_text(shape, size);
        add_clause(text, (name.starts_with("open") ? "an " : "a ") + name);
    }
    return text;
}

/// What the stone blocks and makes. Empty for a quiet move.
std::string effects_text(const Position& position, Stone stone) {
    Position after = position;
    after.place(stone);
    const std::vector<Shape> left = shapes_of(after, opponent(stone.color));
    std::string text;
    for (const Shape& shape : shapes_of(position, opponent(stone.color))) {
        if (std::ranges::find(left, shape) != left.end()) continue;
        add_clause(text, fmt::format("blocks {}the {}",
                                     shape.kind == Shape::Kind::open_four ? "one end of " : "",
                                     shape_text(shape, position.size())));
    }
    if (const std::vector<Shape> made = shapes_with(after, stone); !made.empty()) {
        add_clause(text, "makes " + new_shapes_text(made, position.size()));
    }
    return text;
}

/// The nearest stone of its own colour with only free cells between, if any is in a five's reach.
std::optional<Cell> partner_of(const Position& position, Stone stone) {
    std::optional<Cell> partner;
    int nearest = winning_length;
    for (const Stone other : position.stones()) {
        const int dx = other.cell.x() - stone.cell.x();
        const int dy = other.cell.y() - stone.cell.y();
        const int distance = std::max(std::abs(dx), std::abs(dy));
        if (other.color != stone.color || distance >= nearest) continue;
        bool is_in_line = dx % distance == 0 && dy % distance == 0;
        for (int i = 1; i < distance && is_in_line; ++i) {
            is_in_line = position.is_free(
                {stone.cell.x() + i * dx / distance, stone.cell.y() + i * dy / distance});
        }
        if (!is_in_line) continue;
        partner = other.cell;
        nearest = distance;
    }
    return partner;
}

std::string quiet_move_text(const Position& position, Stone stone) {
    const Stone theirs{stone.cell, opponent(stone.color)};
    if (const auto shapes = shapes_with(position, theirs);
        !shapes.empty() && !position.foul(theirs)) {
        return fmt::format("takes the point where {} would make {}", name_of(theirs.color),
                           new_shapes_text(shapes, position.size()));
    }
    if (const std::optional<Cell> partner = partner_of(position, stone)) {
        return "builds a line with " + cell_name(*partner, position.size());
    }
    if (const std::optional<Cell> rival = partner_of(position, theirs)) {
        return "cuts a line from " + cell_name(*rival, position.size());
    }
    return stone.cell == position.size().centre() ? "takes the centre" : "gains room for new lines";
}

}  // namespace

bool is_win_by_fours(Position position, const Report& report) {
    for (int ply = 0; ply < plies_to_five(report.score) - 1; ++ply) {
        if (ply >= std::ssize(report.pv)) return ply == plies_to_five(report.score) - 2;
        const Cell cell = report.pv[ply];
        if (ply % 2 == 0) {
            const auto shapes = shapes_with(position, {cell, position.side_to_move()});
            if (shapes.empty() || shapes.front().kind == Shape::Kind::open_three) return false;
        }
        position.play(cell);
    }
    return true;
}

std::string reason_for(const Position& position, const Report& report) {
    const Stone stone{report.move(), position.side_to_move()};
    if (position.wins(stone)) {
        return "makes " + shape_text(shapes_with(position, stone).front(), position.size());
    }
    std::string effects = effects_text(position, stone);
    if (effects.empty()) effects = quiet_move_text(position, stone);
    if (is_win(report.score)) {
        return fmt::format("wins by {} in {}: it {}",
                           is_win_by_fours(position, report) ? "fours" : "force",
                           moves_to_five(report.score), effects);
    }
    if (!is_loss(report.score)) return effects;
    return fmt::format("{}, but {} can force a win", effects, name_of(opponent(stone.color)));
}

}  // namespace pentad
