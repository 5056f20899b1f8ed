#include "tools/explain/threats.h"

#include <algorithm>
#include <array>
#include <iterator>

#include <fmt/core.h>

#include "tools/explain/reasons.h"
#include "tools/explain/shapes.h"
#include "tools/explain/wording.h"

namespace pentad {
namespace {

using Kind = Menace::Kind;

/// Column by column and from the bottom, so that their names are in order.
std::vector<Cell> free_cells_where(const Position& position, const auto& holds) {
    std::vector<Cell> cells;
    for (int x = 0; x < position.size().width; ++x) {
        for (int y = position.size().height - 1; y >= 0; --y) {
            if (position.is_free({x, y}) && holds(Cell(x, y))) cells.emplace_back(x, y);
        }
    }
    return cells;
}

std::vector<Cell> five_points(const Position& position, Color color) {
    return free_cells_where(position, [&](Cell cell) { return position.wins({cell, color}); });
}

std::vector<Cell> open_four_points(const Position& position, Color color) {
    return free_cells_where(position, [&](Cell cell) {
        const std::vector<Shape> shapes = shapes_with(position, {cell, color});
        return !shapes.empty() && shapes.front().kind == Shape::Kind::open_four &&
               !position.foul({cell, color});
    });
}

Menace threat_at(const Position& position, Color color, Kind kind, std::vector<Cell> points) {
    std::vector<std::string> names;
    std::ranges::transform(points, std::back_inserter(names),
                           [&](Cell cell) { return cell_name(cell, position.size()); });
    return {kind, color, std::move(points),
            fmt::format("{} {} {} at {}.", title_of(color),
                        color == position.side_to_move() ? "can make" : "threatens",
                        kind == Kind::five ? "five" : "an open four", listed(names, "or"))};
}

Menace threat_to_win(const Position& position, Color color, const Report& report) {
    const bool is_by_fours = is_win_by_fours(with_turn(position, color), report);
    const std::string subject =
        color == position.side_to_move()
            ? title_of(color) + " has"
            : fmt::format("If {} passes, {} has", name_of(opponent(color)), name_of(color));
    return {is_by_fours ? Kind::win_by_fours : Kind::forced_win, color, report.pv,
            fmt::format("{} a {} in {}: {}.", subject, is_by_fours ? "win by fours" : "forced win",
                        moves_to_five(report.score), names_of(report.pv, position.size()))};
}

}  // namespace

std::string_view name_of(Menace::Kind kind) {
    constexpr std::array names{"five", "open_four", "win_by_fours", "forced_win",
                               "forbidden_points"};
    return names[static_cast<std::size_t>(kind)];
}

Position with_turn(Position position, Color color) {
    position.set_side_to_move(color);
    return position;
}

std::vector<Menace> threats_of(const Position& position, Color color, const Report& report) {
    if (std::vector<Cell> points = five_points(position, color); !points.empty()) {
        return {threat_at(position, color, Kind::five, std::move(points))};
    }
    std::vector<Menace> threats;
    const bool must_block =
        color == position.side_to_move() && !five_points(position, opponent(color)).empty();
    const std::vector<Cell> points = open_four_points(position, color);
    if (!points.empty() && !must_block) {
        threats.push_back(threat_at(position, color, Kind::open_four, points));
    }
    const bool is_said = !threats.empty() && report.score >= win_in(3);
    if (is_win(report.score) && !is_said) threats.push_back(threat_to_win(position, color, report));
    return threats;
}

std::optional<Menace> forbidden_points(const Position& position) {
    std::vector<std::string> names;
    const std::vector<Cell> points = free_cells_where(position, [&](Cell cell) {
        const std::optional<Foul> foul = position.foul({cell, Color::black});
        if (foul) {
            names.push_back(
                fmt::format("{} ({})", cell_name(cell, position.size()), description_of(*foul)));
        }
        return foul.has_value();
    });
    if (points.empty()) return std::nullopt;
    return Menace{Kind::forbidden_points, Color::black, points,
                  fmt::format("Black may not play {}.", listed(names, "or"))};
}

}  // namespace pentad
