#include "tests/support/reference.h"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

namespace pentad::reference {

constexpr std::array<std::pair<int, int>, 4> steps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

std::string diagram(const Position& position) {
    std::string text;
    for (const Cell cell : CellSet::whole_board(position.size()).list()) {
        if (cell.x() == 0) text += '\n';
        const char stone = position.at(cell) == Color::black ? 'X' : 'O';
        const char no_stone = position.is_free(cell) ? '.' : '#';
        text += position.at(cell) ? stone : no_stone;
    }
    return text.append(" ").append(name_of(position.side_to_move()));
}

Cells cells_of(const CellSet& set) {
    Cells cells;
    set.for_each([&](Cell cell) { cells.insert(cell); });
    return cells;
}

Cells free_cells(const Position& position) {
    Cells cells;
    for (int y = 0; y < position.size().height; ++y) {
        for (int x = 0; x < position.size().width; ++x) {
            if (position.is_free({x, y})) cells.emplace(x, y);
        }
    }
    return cells;
}

Cells window_cells(const Position& position, Color color, int stones) {
    Cells cells;
    const BoardSize size = position.size();
    for (int start = 0; start < size.area(); ++start) {
        const int x = start % size.width;
        const int y = start / size.width;
        for (const std::pair<int, int>& step : steps) {
            const int dx = step.first;
            const int dy = step.second;
            if (!size.contains(x + 4 * dx, y + 4 * dy)) continue;
            int own = 0;
            BoundedList<Cell, 5> free;
            for (int i = 0; i < 5; ++i) {
                const Cell cell(x + i * dx, y + i * dy);
                if (position.at(cell) == color) ++own;
                if (position.is_free(cell)) free.push_back(cell);
            }
            if (own != stones || own + free.size() != 5) continue;
            const auto ends_holding = [&](Color side) {
                return std::ranges::count_if(std::array{-1, 5}, [&](int i) {
                    return size.contains(x + i * dx, y + i * dy) &&
                           position.at({x + i * dx, y + i * dy}) == side;
                });
            };
            if (needs_exactly_five(position.rule(), color) && ends_holding(color) > 0) continue;
            if (has_enclosure(position.rule()) && ends_holding(opponent(color)) == 2) continue;
            cells.insert(free.begin(), free.end());
        }
    }
    return cells;
}

Cells fives(const Position& position, Color color) {
    Cells cells;
    for (int i = 0; i < position.size().area(); ++i) {
        const Cell cell(i % position.size().width, i / position.size().width);
        if (position.is_free(cell) && position.wins({cell, color})) cells.insert(cell);
    }
    return cells;
}

namespace {

template <typename Question>
bool after(Position& position, Cell move, Question question) {
    position.play(move);
    const bool answer = question();
    position.undo();
    return answer;
}

bool is_block(Position& position, Cell move, const Cells& threats) {
    const Color attacker = opponent(position.side_to_move());
    const auto stops_all = [&] {
        return std::ranges::none_of(threats, [&](Cell five) {
            return five != move && position.wins({five, attacker});
        });
    };
    return after(position, move, stops_all) && position.is_legal(move);
}

bool allows_five(const Position& position, Stone stone) {
    for (const auto& [dx, dy] : steps) {
        for (int i = -4; i <= 4; ++i) {
            const int x = stone.cell.x() + i * dx;
            const int y = stone.cell.y() + i * dy;
            if (position.size().contains(x, y) && position.is_free({x, y}) &&
                position.wins({{x, y}, stone.color}))
                return true;
        }
    }
    return false;
}

}  // namespace

Cells blocks(Position& position) {
    const Cells threats = fives(position, opponent(position.side_to_move()));
    Cells cells;
    for (const Cell move : free_cells(position)) {
        if (is_block(position, move, threats)) cells.insert(move);
    }
    return cells;
}

Cells winning_fours(Position position, Color color) {
    position.set_side_to_move(color);
    const auto is_unstoppable = [&] {
        const Cells threats = fives(position, color);
        return !is_block(position, *threats.begin(), threats) && blocks(position).empty();
    };
    Cells cells;
    for (const Cell four : window_cells(position, color, 3)) {
        if (after(position, four, is_unstoppable) && position.is_legal(four)) cells.insert(four);
    }
    return cells;
}

bool has_vcf(Position& position) {
    const Color attacker = position.side_to_move();
    if (!fives(position, attacker).empty()) return true;
    return std::ranges::any_of(window_cells(position, attacker, 3), [&](Cell four) {
        return position.is_legal(four) && after(position, four, [&] {
                   return fives(position, opponent(attacker)).empty() &&
                          std::ranges::all_of(blocks(position), [&](Cell block) {
                              return after(position, block, [&] { return has_vcf(position); });
                          });
               });
    });
}

bool wins_within(Position& position, int plies) {
    if (plies < 1) return false;
    if (!fives(position, position.side_to_move()).empty()) return true;
    if (plies < 3) return false;
    // Two moves make five only in a window that has three stones already.
    const Cells moves =
        plies < 5 ? window_cells(position, position.side_to_move(), 3) : free_cells(position);
    return std::ranges::any_of(moves, [&](Cell move) {
        return position.is_legal(move) &&
               after(position, move, [&] { return loses_within(position, plies - 1); });
    });
}

bool loses_within(Position& position, int plies) {
    if (position.is_full() || !fives(position, position.side_to_move()).empty()) return false;
    return std::ranges::all_of(free_cells(position), [&](Cell move) {
        return !position.is_legal(move) ||
               after(position, move, [&] { return wins_within(position, plies - 1); });
    });
}

Position random_position(std::mt19937& random, BoardSize size, int stones, Rule rule) {
    Position position(size, rule);
    const Cells all = free_cells(position);
    std::vector<Cell> cells(all.begin(), all.end());
    std::ranges::shuffle(cells, random);
    if (random() % 4 == 0) {
        position.place_dead(cells.back());
        cells.pop_back();
    }
    for (const Cell cell : cells) {
        if (std::ssize(position.stones()) == stones || position.free_count() == 1) break;
        const Color color = both_colors[random() % 2];
        position.place({cell, color});
        if (position.wins({cell, color}) || allows_five(position, {cell, color}))
            position.remove(cell);
    }
    position.set_side_to_move(both_colors[random() % 2]);
    return position;
}

int scaled(int rounds) {
    const char* const scale = std::getenv("PENTAD_TEST_SCALE");
    return scale == nullptr ? rounds : rounds * std::stoi(scale);
}

BoardSize random_size(std::mt19937& random, int max_side) {
    std::uniform_int_distribution side(min_board_side, max_side);
    return {side(random), side(random)};
}

}  // namespace pentad::reference
