#include "protocol/files/sgf_setup.h"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/core.h>

#include "protocol/files/sgf.h"
#include "protocol/files/text_lines.h"

namespace pentad {
namespace {

/// Takes a stone of the list off the board: the last that would not be a foul to put back.
Cell take_last(Position& board, std::vector<Cell>& cells, Color color) {
    const auto is_allowed = [&](Cell cell) {
        board.remove(cell);
        const bool is_foul = board.foul({cell, color}).has_value();
        board.place({cell, color});
        return !is_foul;
    };
    const auto allowed = std::find_if(cells.rbegin(), cells.rend(), is_allowed);
    const Cell cell = allowed == cells.rend() ? cells.back() : *allowed;
    board.remove(cell);
    std::erase(cells, cell);
    return cell;
}

}  // namespace

void SgfSetup::add(const SgfProperty& points, Color color) {
    if (empty()) first_line_ = points.line;
    const auto corner = [&](std::string text) {
        return sgf_point({points.name, std::move(text), points.line}, stones_.size());
    };
    const std::size_t colon = points.value.find(':');
    const Cell first = corner(points.value.substr(0, colon));
    const Cell last = colon == std::string::npos ? first : corner(points.value.substr(colon + 1));
    for (int y = std::min(first.y(), last.y()); y <= std::max(first.y(), last.y()); ++y) {
        for (int x = std::min(first.x(), last.x()); x <= std::max(first.x(), last.x()); ++x) {
            require_free(stones_, {x, y}, points);
            stones_.place({{x, y}, color});
        }
    }
}

Position SgfSetup::as_opening() const {
    std::array<std::vector<Cell>, 2> by_color;
    for (const Stone stone : stones_.stones())
        by_color[index_of(stone.color)].push_back(stone.cell);
    const auto& [black, white] = by_color;
    if (black.size() != white.size() && black.size() != white.size() + 1) {
        throw LineError(first_line_, fmt::format("no game has {} black and {} white stones",
                                                 black.size(), white.size()));
    }
    Position board = stones_;
    std::vector<Cell> order(board.stones().size());
    for (std::size_t i = order.size(); i-- > 0;) {
        order[i] = take_last(board, by_color[i % 2], both_colors[i % 2]);
    }
    board.set_side_to_move(Color::black);
    for (const Cell cell : order) board.play(cell);
    return board;
}

}  // namespace pentad
