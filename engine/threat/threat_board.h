#pragma once

#include <algorithm>
#include <array>

#include "engine/core/cell_set.h"
#include "engine/core/hash.h"
#include "engine/core/lines.h"
#include "engine/threat/fouls.h"
#include "engine/threat/windows.h"

namespace pentad {

/// The cells on which a side would make five. Only the first two are kept.
struct Fives {
    Cell first = Cell::none();
    Cell second = Cell::none();

    [[nodiscard]] bool any() const { return first != Cell::none(); }
    [[nodiscard]] bool are_several() const { return second != Cell::none(); }
    void add(Cell cell) {
        if (!any()) {
            first = cell;
        } else if (cell != first) {
            second = cell;
        }
    }
};

/// A move that makes a four, and the fives that it then threatens.
struct Four {
    Cell cell;
    Fives fives;
    /// Above two, no stone on one of the fives can spoil the move.
    int five_count;
};
using Fours = BoundedList<Four>;

/// The board that search and solvers play on. For each side and threat it keeps the set of lines
/// that hold such a window, so a question costs only as much as there are threats.
template <Rule rule>
class ThreatBoard {
public:
    explicit ThreatBoard(const Position& position)
        : size_(position.size()),
          capacity_(size_.area() - static_cast<int>(position.dead_cells().size())),
          lines_(size_),
          empty_(CellSet::whole_board(size_)) {
        frames_[0] = {.lines_with = {}, .key = key_of_empty_board(size_, rule), .stone = {}};
        for (const Cell cell : position.dead_cells()) {
            lines_.close(cell);
            empty_.erase(cell);
            frames_[0].key ^= scramble(key_of({cell, Color::black}));
        }
        for (const Stone stone : position.stones()) {
            side_to_move_ = stone.color;
            play(stone.cell);
        }
        side_to_move_ = position.side_to_move();
    }

    [[nodiscard]] BoardSize size() const { return size_; }
    [[nodiscard]] Color side_to_move() const { return side_to_move_; }
    [[nodiscard]] const Lines& lines() const { return lines_; }
    [[nodiscard]] const CellSet& empty_cells() const { return empty_; }
    [[nodiscard]] int stone_count() const { return stone_count_; }
    [[nodiscard]] bool is_full() const { return stone_count_ == capacity_; }
    [[nodiscard]] bool is_free(Cell cell) const {
        return size_.contains(cell) && empty_.contains(cell);
    }
    [[nodiscard]] bool holds(Color color, Cell cell) const {
        const Line row = Line::through(cell, 0);
        return size_.contains(cell) &&
               ((lines_.open_to(color, row) & ~lines_.empty(row)) >> Line::bit_of(cell, 0) & 1U) !=
                   0;
    }
    /// Whether the side to move may play on a free cell.
    [[nodiscard]] bool is_legal(Cell cell) const {
        return !has_fouls(rule, side_to_move_) || !is_foul(lines_, cell);
    }
    /// The stones in the order of play, from 0.
    [[nodiscard]] Stone stone(int index) const { return frames_[index + 1].stone; }
    /// Identifies the first `count` stones, whoever is to move.
    [[nodiscard]] Key key_of_stones(int count) const { return frames_[count].key; }
    [[nodiscard]] Key key() const { return top().key ^ key_of_turn(side_to_move_); }
    [[nodiscard]] Key key_after(Cell cell) const {
        return top().key ^ key_of({cell, side_to_move_}) ^ key_of_turn(opponent(side_to_move_));
    }

    void play(Cell cell) {
        assert(empty_.contains(cell));
        const Stone stone{cell, side_to_move_};
        lines_.toggle(stone);
        empty_.erase(cell);
        const Frame& before = top();
        Frame& after = frames_[++stone_count_];
        after.key = before.key ^ key_of(stone);
        after.stone = stone;
        const LineSet touched = lines_through(cell);
        for (const Color color : both_colors) {
            const Windows<Star> windows = windows_through<rule>(lines_, color, cell);
            for (int threat = 0; threat < threat_count; ++threat) {
                const auto none = std::bit_cast<LineSet>(windows.by_threat[threat] == 0);
                after.lines_with[index_of(color)][threat] =
                    (before.lines_with[index_of(color)][threat] | touched) & ~(touched & none);
            }
        }
        pass();
    }

    void undo() {
        const Stone stone = frames_[stone_count_--].stone;
        lines_.toggle(stone);
        empty_.insert(stone.cell);
        side_to_move_ = stone.color;
    }

    /// Hands over the turn, which shows what the other side threatens. It is its own undo.
    void pass() { side_to_move_ = opponent(side_to_move_); }

    [[nodiscard]] bool can_make(Color color, Threat threat) const {
        return any(lines_with(color, threat));
    }

    /// The cells on which a side makes that threat, in the given lines.
    [[nodiscard]] CellSet cells_making(Color color, Threat threat, LineSet in = all_lines) const {
        CellSet cells;
        for_each_cell_making(color, threat, in, [&](Cell cell) { cells.insert(cell); });
        return cells;
    }

    [[nodiscard]] Fives fives(Color color) const {
        Fives fives;
        if (!can_make(color, Threat::five)) return fives;
        for_each_cell_making(color, Threat::five, all_lines, [&](Cell cell) { fives.add(cell); });
        return fives;
    }

    /// Visits each window in which a side can make five: its free cell, and the cells just beyond
    /// its ends, which may be off the board.
    template <typename Visit>
    void for_each_five(Color color, Visit visit) const {
        for_each_line(lines_with(color, Threat::five), [&](Line line) {
            for_each_bit(windows_of(color, line)[Threat::five], [&](int first) {
                const LineBits free = cells_of(LineBits{1} << first) & lines_.empty(line);
                visit(line.cell_at(std::countr_zero(free)), line.cell_at(first - 1),
                      line.cell_at(first + winning_length));
            });
        });
    }

    /// The fours that a side without a five to make can make in the given lines, each cell once.
    [[nodiscard]] Fours fours(Color color, LineSet in = all_lines) const {
        Fours fours;
        CellSet seen;
        for_each_line(lines_with(color, Threat::four) & in, [&](Line line) {
            const LineBits windows = windows_of(color, line)[Threat::four];
            const LineBits empty = lines_.empty(line);
            for_each_bit(cells_of(windows) & empty, [&](int bit) {
                const Cell cell = line.cell_at(bit);
                Four& four = seen.contains(cell) ? *std::ranges::find(fours, cell, &Four::cell)
                                                 : fours.emplace_back(Four{cell, {}, 0});
                seen.insert(cell);
                const LineBits played = LineBits{1} << bit;
                for_each_bit(cells_of(windows & windows_over(played)) & empty & ~played,
                             [&](int five) {
                                 four.fives.add(line.cell_at(five));
                                 ++four.five_count;
                             });
            });
        });
        return fours;
    }

    /// Whether a four of the side to move threatens two fives, or one that black may not block.
    /// The four's own stone can make that block a foul.
    [[nodiscard]] bool may_be_unstoppable(const Four& four) const {
        return four.fives.are_several() ||
               (has_fouls(rule, opponent(side_to_move_)) && may_be_foul(lines_, four.fives.first));
    }

    /// Whether a plain four, once blocked, leaves a further four that uses its stone.
    [[nodiscard]] bool leads_on(Color color, const Four& four) const {
        const Cell block = four.fives.first;
        const auto in_line = std::bit_cast<Star>(lines_through(four.cell) == lines_through(block));
        const Star spared =
            windows_over(bits_of(four.cell)) & ~(windows_over(bits_of(block)) & in_line);
        const Windows<Star> windows = windows_through<rule>(lines_, color, four.cell);
        return any((windows[Threat::three] | windows[Threat::four]) & spared);
    }

    /// Every cell on which a side makes a four that uses its stone on `cell`.
    [[nodiscard]] CellSet fours_using(Color color, Cell cell) const {
        const Star windows =
            windows_through<rule>(lines_, color, cell)[Threat::four] & windows_over(bits_of(cell));
        CellSet cells;
        for (int direction = 0; direction < direction_count; ++direction) {
            const Line line = Line::through(cell, direction);
            for_each_bit(cells_of(windows[direction]) & lines_.empty(line),
                         [&](int bit) { cells.insert(line.cell_at(bit)); });
        }
        return cells;
    }

private:
    struct Frame {
        std::array<std::array<LineSet, threat_count>, 2> lines_with;
        Key key;
        Stone stone;
    };

    [[nodiscard]] const Frame& top() const { return frames_[stone_count_]; }

    [[nodiscard]] LineSet lines_with(Color color, Threat threat) const {
        return top().lines_with[index_of(color)][static_cast<int>(threat)];
    }

    [[nodiscard]] Windows<LineBits> windows_of(Color color, Line line) const {
        return find_windows<rule>(color, lines_.open_to(color, line),
                                  lines_.open_to(opponent(color), line));
    }

    template <typename Visit>
    void for_each_cell_making(Color color, Threat threat, LineSet in, Visit visit) const {
        for_each_line(lines_with(color, threat) & in, [&](Line line) {
            for_each_bit(cells_of(windows_of(color, line)[threat]) & lines_.empty(line),
                         [&](int bit) { visit(line.cell_at(bit)); });
        });
    }

    BoardSize size_;
    int capacity_;
    Color side_to_move_ = Color::black;
    int stone_count_ = 0;
    Lines lines_;
    CellSet empty_;
    std::array<Frame, max_board_area + 1> frames_;
};

/// Plays a move for as long as it lives.
template <Rule rule>
class [[nodiscard]] TrialMove {
public:
    TrialMove(ThreatBoard<rule>& board, Cell cell) : board_(board) { board_.play(cell); }
    TrialMove(const TrialMove&) = delete;
    TrialMove& operator=(const TrialMove&) = delete;
    ~TrialMove() { board_.undo(); }

private:
    ThreatBoard<rule>& board_;
};

}  // namespace pentad
