#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/threat/defence.h"
#include "engine/threat/threat_board.h"

namespace pentad {

struct VcfEffort {
    /// Tries every order of fours. Otherwise each must share a line with an earlier one and
    /// prepare a later one, which finds nearly all wins at a small part of the cost.
    bool exhaustive;
    /// How many fours it may try.
    int budget;
    /// How many of them one line may have. Only a search that is not exhaustive may set it.
    int length = max_board_area;
};

inline constexpr VcfEffort quick_vcf{.exhaustive = false, .budget = 48};

/// A reply, the open four, a block and the five.
inline constexpr int plies_of_a_three = 4;

/// What the side to move can do about the opponent's threat.
struct Defences {
    /// Every legal move that does not simply lose to it, and perhaps some others.
    CellSet moves;
    /// After any other move, the opponent has five within this many plies, that move included.
    int plies_if_ignored = 0;
};

/// Finds a victory by continuous fours: each move forces a block, until one cannot be blocked.
template <Rule rule>
class VcfSolver {
public:
    /// Whether the side to move, which cannot make five at once, has a VCF within that effort.
    [[nodiscard]] bool solve(ThreatBoard<rule>& board, VcfEffort effort = quick_vcf) {
        return run<false>(board, effort);
    }

    /// Replaces the win just found by the shortest that the quick solver has.
    void shorten(ThreatBoard<rule>& board) {
        std::vector<Cell> best = line_;
        for (int fours = plies() / 2 - 1; fours > 0; fours = std::min(fours, plies() / 2) - 1) {
            if (!solve(board, {.exhaustive = false, .budget = quick_vcf.budget, .length = fours}))
                break;
            if (line_.size() < best.size()) best = line_;
        }
        line_ = std::move(best);
    }

    /// The win just found: fours and blocks in turn, up to the four that cannot be blocked. Where
    /// caro has two blocks, it follows the longer.
    [[nodiscard]] std::span<const Cell> line() const { return line_; }
    /// Its length up to the five.
    [[nodiscard]] int plies() const { return static_cast<int>(line_.size()) + 2; }

    /// The replies to the opponent's five, or to the VCF that it would have after a pass. Empty if
    /// it has neither. The side to move must not be able to make five.
    [[nodiscard]] std::optional<Defences> defences(ThreatBoard<rule>& board,
                                                   VcfEffort effort = quick_vcf) {
        const Color defender = board.side_to_move();
        if (board.can_make(opponent(defender), Threat::five)) {
            Defences defences{{}, 2};
            for (const Cell block : blocks_to_five(board)) defences.moves.insert(block);
            return defences;
        }
        if constexpr (has_plain_fours(rule)) {
            if (const auto moves = defences_to_double_four(board))
                return Defences{*moves, plies_of_a_three};
        }
        zone_ = {};
        board.pass();
        const bool is_threatened = run<true>(board, effort);
        board.pass();
        if (!is_threatened) return std::nullopt;

        const CellSet fours = board.cells_making(defender, Threat::four);
        Defences defences{(zone_ & board.empty_cells()) | fours, 1 + plies()};
        if constexpr (!has_plain_fours(rule)) {
            CellSet(defences.moves).for_each([&](Cell move) {
                if (board.is_legal(move)) {
                    if (plies() > 3 || fours.contains(move)) return;
                    const TrialMove trial(board, move);
                    if (!has_winning_four(board)) return;
                }
                defences.moves.erase(move);
            });
        }
        return defences;
    }

private:
    static constexpr int max_failure_slots = 1 << 18;

    /// With `zoned`, it gathers the cells on which a defending stone could have changed the win:
    /// those that it plays, those that spoil a four, turn a block into a four or sway a foul.
    template <bool zoned>
    bool run(ThreatBoard<rule>& board, VcfEffort effort) {
        assert(!board.can_make(board.side_to_move(), Threat::five));
        if (!board.can_make(board.side_to_move(), Threat::four)) return false;
        effort_ = effort;
        last_four_at_ = board.stone_count() + 2 * (effort.length - 1);
        line_.clear();
        if (effort.exhaustive &&
            std::ssize(failures_) < std::min(effort.budget, max_failure_slots)) {
            failures_.resize(std::bit_ceil<unsigned>(std::min(effort.budget, max_failure_slots)));
        }
        if (!attack<zoned>(board, all_lines, LineSet{})) return false;
        std::ranges::reverse(line_);
        return true;
    }

    template <bool zoned>
    bool attack(ThreatBoard<rule>& board, LineSet in, LineSet used) {
        const Color attacker = board.side_to_move();
        if (board.can_make(opponent(attacker), Threat::five)) {
            return std::ranges::any_of(blocks_to_five(board), [&](Cell block) {
                return follow<zoned>(board, block, used);
            });
        }
        const Fours fours = board.fours(attacker, in);
        for (const Four& four : fours) {
            if (!(has_plain_fours(rule) ? board.may_be_unstoppable(four)
                                        : is_winning_four(board, four)))
                continue;
            if constexpr (!zoned) {
                line_.push_back(four.cell);
                return true;
            } else if (follow<zoned>(board, four.cell, used)) {
                return true;
            }
        }
        if (board.stone_count() >= last_four_at_) return false;
        if (effort_.exhaustive && failure_slot(board) == board.key()) return false;
        for (const Four& four : fours) {
            const bool may_lead_on = effort_.exhaustive || board.leads_on(attacker, four) ||
                                     (has_enclosure(rule) && four.fives.are_several());
            if (!may_lead_on) continue;
            if (follow<zoned>(board, four.cell, used)) return true;
        }
        if (effort_.exhaustive && effort_.budget > 0) failure_slot(board) = board.key();
        return false;
    }

    /// Whether that move is a legal four which wins against every block.
    template <bool zoned>
    bool follow(ThreatBoard<rule>& board, Cell cell, LineSet used) {
        if (effort_.budget <= 0 || !board.is_legal(cell)) return false;
        --effort_.budget;
        const Color attacker = board.side_to_move();
        {
            const TrialMove four(board, cell);
            if (!board.can_make(attacker, Threat::five)) return false;
            if (!beats_blocks<zoned>(board, used | lines_through(cell))) return false;
            if constexpr (zoned) add_spoilers(board);
        }
        line_.push_back(cell);
        if constexpr (zoned) {
            zone_.insert(cell);
            if (has_fouls(rule, attacker)) add_swaying_cells(board, cell, opponent(attacker));
        }
        return true;
    }

    template <bool zoned>
    bool beats_blocks(ThreatBoard<rule>& board, LineSet used) {
        const Color defender = board.side_to_move();
        const auto start = std::ssize(line_);
        for (const Cell block : blocks_to_five(board)) {
            const auto middle = std::ssize(line_);
            const TrialMove trial(board, block);
            if (!attack<zoned>(board, effort_.exhaustive ? all_lines : used, used)) {
                line_.resize(start);
                return false;
            }
            line_.push_back(block);
            if constexpr (zoned) zone_ |= board.fours_using(defender, block);
            if (std::ssize(line_) - middle > middle - start) {
                line_.erase(line_.begin() + start, line_.begin() + middle);
            } else {
                line_.resize(middle);
            }
        }
        return true;
    }

    void add_spoilers(const ThreatBoard<rule>& board) {
        const Color defender = board.side_to_move();
        board.for_each_five(opponent(defender), [&](Cell five, Cell before, Cell after) {
            zone_.insert(five);
            for (const Cell end : {before, after}) {
                if (has_enclosure(rule) && board.is_free(end)) zone_.insert(end);
            }
        });
        if (const Fives fives = board.fives(opponent(defender));
            !fives.are_several() && !board.is_legal(fives.first)) {
            add_swaying_cells(board, fives.first, defender);
        }
    }

    void add_swaying_cells(const ThreatBoard<rule>& board, Cell cell, Color defender) {
        zone_ |= cells_swaying_foul(board.lines(), cell, defender, board.empty_cells());
    }

    Key& failure_slot(const ThreatBoard<rule>& board) {
        return failures_[board.key() & (failures_.size() - 1)];
    }

    VcfEffort effort_{};
    /// With this many stones on the board, only a four that ends the line is tried.
    int last_four_at_ = 0;
    /// Grows backwards, as a win unwinds.
    std::vector<Cell> line_;
    CellSet zone_;
    std::vector<Key> failures_;
};

}  // namespace pentad
