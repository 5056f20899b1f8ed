#include "tools/study/review/board_svg.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "tools/explain/wording.h"

namespace pentad {
namespace {

/// The distance between lines, in the picture's units.
constexpr int pitch = 40;
constexpr int half_pitch = pitch / 2;
/// From the outer lines to the coordinates, and to the picture's edges.
constexpr int label_gap = 34;
constexpr int wide_margin = 52;
constexpr int narrow_margin = 28;
constexpr int min_diagram_side = 9;

/// The columns or the rows that a picture covers.
struct Extent {
    int first;
    int last;

    [[nodiscard]] int count() const { return last - first + 1; }
    /// Widened evenly, as far as a side of that length allows.
    [[nodiscard]] Extent widened(int wanted, int side) const {
        wanted = std::min(wanted, side);
        const int start = std::clamp(first - (wanted - count()) / 2, 0, side - wanted);
        return {start, start + wanted - 1};
    }
};

struct Crop {
    Extent columns;
    Extent rows;
};

Crop crop_around(std::span<const Cell> cells, BoardSize size) {
    const auto [left, right] = std::ranges::minmax(cells, {}, [](Cell cell) { return cell.x(); });
    const auto [top, bottom] = std::ranges::minmax(cells, {}, [](Cell cell) { return cell.y(); });
    const Extent columns{left.x(), right.x()};
    const Extent rows{top.y(), bottom.y()};
    const int side = std::max({columns.count() + 2, rows.count() + 2, min_diagram_side});
    return {columns.widened(side, size.width), rows.widened(side, size.height)};
}

/// Lines run on a little wherever the board does.
std::string grid_svg(const Crop& crop, BoardSize size) {
    const int left = std::max(crop.columns.first * pitch - half_pitch, 0);
    const int right = std::min(crop.columns.last * pitch + half_pitch, (size.width - 1) * pitch);
    const int top = std::max(crop.rows.first * pitch - half_pitch, 0);
    const int bottom = std::min(crop.rows.last * pitch + half_pitch, (size.height - 1) * pitch);
    std::string path;
    std::string labels;
    for (int x = crop.columns.first; x <= crop.columns.last; ++x) {
        path += fmt::format("M{} {}V{}", x * pitch, top, bottom);
        labels += fmt::format(R"(<text x="{}" y="{}">{:c}</text>)", x * pitch,
                              crop.rows.last * pitch + label_gap, 'a' + x);
    }
    for (int y = crop.rows.first; y <= crop.rows.last; ++y) {
        path += fmt::format("M{} {}H{}", left, y * pitch, right);
        labels += fmt::format(R"(<text x="{}" y="{}">{}</text>)",
                              crop.columns.first * pitch - label_gap, y * pitch, size.height - y);
    }
    return fmt::format(R"(<path class="grid" d="{}"/><g class="labels">{}</g>)", path, labels);
}

std::string framed(const Crop& crop, BoardSize size, std::string_view description,
                   std::string_view contents) {
    constexpr int margins = wide_margin + narrow_margin;
    return fmt::format(
        R"(<svg class="board" role="img" aria-label="{}" viewBox="{} {} {} {}">{}{}</svg>)",
        description, crop.columns.first * pitch - wide_margin,
        crop.rows.first * pitch - narrow_margin, (crop.columns.count() - 1) * pitch + margins,
        (crop.rows.count() - 1) * pitch + margins, grid_svg(crop, size), contents);
}

std::string placed(Cell cell, std::string_view classes, std::string_view contents) {
    return fmt::format(R"svg(<g class="{}" transform="translate({} {})">{}</g>)svg", classes,
                       cell.x() * pitch, cell.y() * pitch, contents);
}

std::string stone_svg(Stone stone, std::optional<std::size_t> number = {},
                      std::optional<Verdict> ring = {}) {
    std::string contents = R"(<circle r="18.5"/>)";
    if (ring) contents += fmt::format(R"(<circle class="ring {}" r="18.5"/>)", key_of(*ring));
    if (number) {
        contents +=
            fmt::format("<text{}>{}</text>", *number > 99 ? R"( class="long")" : "", *number);
    }
    return placed(stone.cell, fmt::format("stone {}", name_of(stone.color)), contents);
}

}  // namespace

std::string_view stone_paints_svg() {
    return R"(<svg class="paints" aria-hidden="true">)"
           R"(<radialGradient id="black" cx=".35" cy=".3" r=".75"><stop stop-color="#55585f"/>)"
           R"(<stop offset="1" stop-color="#0e0f12"/></radialGradient>)"
           R"(<radialGradient id="white" cx=".35" cy=".3" r=".8"><stop offset=".3" stop-color="#fff"/>)"
           R"(<stop offset="1" stop-color="#d8d4ca"/></radialGradient></svg>)";
}

std::string game_svg(const Review& review) {
    const BoardSize size = review.game.position.size();
    std::string stones;
    for (const MoveReview& move : review.moves) {
        stones += stone_svg({move.played.move(), move.color}, move.number,
                            is_fault(move.verdict) ? std::optional(move.verdict) : std::nullopt);
    }
    return framed({{0, size.width - 1}, {0, size.height - 1}}, size,
                  "The game, with its moves numbered", stones);
}

std::string diagram_svg(const Position& position, std::span<const Cell> line,
                        std::span<const Cell> shown, Verdict verdict) {
    std::vector<Cell> cells(shown.begin(), shown.end());
    std::string contents;
    for (const Stone stone : position.stones()) {
        cells.push_back(stone.cell);
        contents += stone_svg(stone);
    }
    const Crop crop = crop_around(cells, position.size());
    Color color = position.side_to_move();
    CellSet::whole_board(position.size()).for_each([&](Cell cell) {
        if (position.is_free(cell) && position.foul({cell, color})) {
            contents += placed(cell, "foul", R"(<path d="M-8-8 8 8M-8 8 8-8"/>)");
        }
    });
    for (std::size_t i = 0; i < line.size(); ++i, color = opponent(color)) {
        contents += stone_svg({line[i], color}, position.stones().size() + i + 1,
                              i == 0 ? std::optional(verdict) : std::nullopt);
    }
    return framed(crop, position.size(),
                  fmt::format("The line {}", names_of(line, position.size())), contents);
}

}  // namespace pentad
