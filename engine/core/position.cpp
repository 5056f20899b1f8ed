#include "engine/core/position.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

namespace pentad {
namespace {

struct Step {
    int dx;
    int dy;
};
constexpr std::array<Step, 4> steps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

/// The line through a cell, on which offsets count from that cell.
struct Ray {
    const Position& position;
    Cell origin;
    Step step;

    [[nodiscard]] Cell cell(int offset) const {
        const int x = origin.x() + offset * step.dx;
        const int y = origin.y() + offset * step.dy;
        return position.size().contains(x, y) ? Cell(x, y) : Cell::none();
    }
    [[nodiscard]] bool is_free(int offset) const { return position.is_free(cell(offset)); }
    [[nodiscard]] bool holds(int offset, Color color) const {
        return cell(offset) != Cell::none() && position.at(cell(offset)) == color;
    }
};

/// An unbroken row of one colour, as offsets on a ray.
struct Run {
    int first;
    int last;

    [[nodiscard]] int length() const { return last - first + 1; }
    [[nodiscard]] bool contains(int offset) const { return first <= offset && offset <= last; }
};

/// The run that a stone at that offset has, or would have.
Run run_through(const Ray& ray, int offset, Color color) {
    Run run{offset, offset};
    while (ray.holds(run.first - 1, color)) --run.first;
    while (ray.holds(run.last + 1, color)) ++run.last;
    return run;
}

bool is_winning(const Ray& ray, Run run, Color color) {
    const Rule rule = ray.position.rule();
    if (run.length() > winning_length) return !needs_exactly_five(rule, color);
    return run.length() == winning_length &&
           !(has_enclosure(rule) && ray.holds(run.first - 1, opponent(color)) &&
             ray.holds(run.last + 1, opponent(color)));
}

// Renju. The ray's origin holds the black stone that is being judged.

/// The free cells on which one more black stone makes a run of that length through the origin.
std::vector<int> completions(const Ray& ray, int length) {
    std::vector<int> offsets;
    for (int offset = 1 - length; offset < length; ++offset) {
        const Run run = run_through(ray, offset, Color::black);
        if (ray.is_free(offset) && run.length() == length && run.contains(0)) {
            offsets.push_back(offset);
        }
    }
    return offsets;
}

int count_fours(const Ray& ray) {
    const std::vector<int> fives = completions(ray, winning_length);
    const bool is_open_four = fives.size() == 2 && fives[1] - fives[0] == winning_length;
    return is_open_four ? 1 : static_cast<int>(fives.size());
}

/// The cells on which one more stone makes an open four.
std::vector<Cell> open_four_cells(const Ray& ray) {
    const auto makes_five = [&](int end, int beyond) {
        return ray.is_free(end) && !ray.holds(beyond, Color::black);
    };
    std::vector<Cell> cells;
    for (const int offset : completions(ray, winning_length - 1)) {
        const Run four = run_through(ray, offset, Color::black);
        if (makes_five(four.first - 1, four.first - 2) &&
            makes_five(four.last + 1, four.last + 2)) {
            cells.push_back(ray.cell(offset));
        }
    }
    return cells;
}

}  // namespace

Position::Position(BoardSize size, Rule rule) : size_(size), rule_(rule) {
    if (!size.is_supported()) {
        throw std::invalid_argument(
            fmt::format("unsupported board size {}x{}: each side must be from {} to {}", size.width,
                        size.height, min_board_side, max_board_side));
    }
}

std::vector<Cell> Position::winning_line(Stone stone) const {
    std::vector<Cell> cells;
    for (const Step step : steps) {
        const Ray ray{*this, stone.cell, step};
        const Run run = run_through(ray, 0, stone.color);
        if (!is_winning(ray, run, stone.color)) continue;
        for (int offset = run.first; offset <= run.last; ++offset)
            cells.push_back(ray.cell(offset));
        break;
    }
    return cells;
}

std::optional<Foul> Position::foul(Stone stone) const {
    if (!has_fouls(rule_, stone.color) || wins(stone)) return std::nullopt;
    Position after = *this;
    after.place(stone);
    int fours = 0;
    std::vector<std::vector<Cell>> threes;
    for (const Step step : steps) {
        const Ray ray{after, stone.cell, step};
        if (run_through(ray, 0, Color::black).length() > winning_length) return Foul::overline;
        fours += count_fours(ray);
        if (auto cells = open_four_cells(ray); !cells.empty()) threes.push_back(std::move(cells));
    }
    if (fours >= 2) return Foul::double_four;
    // A three is false if black could not play the stone that makes it an open four.
    const auto is_real = [&](const std::vector<Cell>& three) {
        return std::ranges::any_of(three, [&](Cell cell) {
            return !after.wins({cell, Color::black}) && !after.foul({cell, Color::black});
        });
    };
    if (threes.size() >= 2 && std::ranges::count_if(threes, is_real) >= 2)
        return Foul::double_three;
    return std::nullopt;
}

std::optional<Outcome> Position::outcome() const {
    const auto winner = std::ranges::find_if(stones_, [&](Stone stone) { return wins(stone); });
    if (winner != stones_.end()) return win_for(winner->color);
    if (!stones_.empty() && has_fouls(rule_, stones_.back().color)) {
        Position before = *this;
        before.undo();
        if (before.foul(stones_.back())) return Outcome::white_wins;
    }
    if (is_full()) return Outcome::draw;
    return std::nullopt;
}

void Position::play(Cell cell) {
    place({cell, side_to_move_});
    side_to_move_ = opponent(side_to_move_);
}

void Position::undo() {
    assert(!stones_.empty());
    side_to_move_ = stones_.back().color;
    remove(stones_.back().cell);
}

void Position::place(Stone stone) {
    assert(is_free(stone.cell));
    cells_[stone.cell.index()] = stone.color;
    stones_.push_back(stone);
}

void Position::place_dead(Cell cell) {
    assert(is_free(cell));
    is_dead_.set(cell.index());
    dead_cells_.push_back(cell);
}

void Position::remove(Cell cell) {
    is_dead_.reset(cell.index());
    std::erase(dead_cells_, cell);
    cells_[cell.index()].reset();
    std::erase_if(stones_, [&](Stone stone) { return stone.cell == cell; });
}

}  // namespace pentad
