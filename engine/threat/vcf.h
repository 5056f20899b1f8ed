#pragma once

#include <algorithm>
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
};

inline constexpr VcfEffort quick_vcf{.exhaustive = false, .budget = 48};

/// Finds a victory by continuous fours: each move forces a block, until one makes two fives.
template <Rule rule>
class VcfSolver {
public:
    /// Whether the side to move, which cannot make five at once, has a VCF within that effort.
    [[nodiscard]] bool solve(ThreatBoard<rule>& board, VcfEffort effort = quick_vcf) {
        assert(!board.can_make(board.side_to_move(), Threat::five));
        if (!board.can_make(board.side_to_move(), Threat::four)) return false;
        effort_ = effort;
        line_.clear();
        if (effort.exhaustive) failures_.resize(failure_slots);
        if (!attack(board, all_lines, LineSet{})) return false;
        std::ranges::reverse(line_);
        return true;
    }

    /// The win just found: fours and blocks in turn, up to the move that makes two fives.
    [[nodiscard]] std::span<const Cell> line() const { return {line_.data(), line_.size()}; }
    /// Its length up to the five.
    [[nodiscard]] int plies() const { return static_cast<int>(line_.size()) + 2; }

    /// If the opponent would have a VCF after a pass, every move that might stop it. Neither side
    /// may be able to make five.
    [[nodiscard]] std::optional<CellSet> defences(ThreatBoard<rule>& board,
                                                  VcfEffort effort = quick_vcf) {
        board.pass();
        const bool threatened = solve(board, effort);
        board.pass();
        if (!threatened) return std::nullopt;
        return defences_to_vcf(board, line());
    }

    /// How many fours it has played, ever.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
    static constexpr std::size_t failure_slots = 1U << 14U;

    bool attack(ThreatBoard<rule>& board, LineSet in, LineSet used) {
        const Color attacker = board.side_to_move();
        if (const Fives counter = board.fives(opponent(attacker)); counter.any()) {
            return !counter.unstoppable() && follow(board, counter.first, used);
        }
        const Fours fours = board.fours(attacker, in);
        for (const Four& four : fours) {
            if (!four.fives.unstoppable()) continue;
            line_.push_back(four.cell);
            return true;
        }
        if (effort_.exhaustive && failure_slot(board) == board.key()) return false;
        for (const Four& four : fours) {
            if (!effort_.exhaustive && !board.leads_on(attacker, four)) continue;
            if (follow(board, four.cell, used)) return true;
        }
        if (effort_.exhaustive && effort_.budget > 0) failure_slot(board) = board.key();
        return false;
    }

    /// Plays one attacking move and, if it is a four, its block.
    bool follow(ThreatBoard<rule>& board, Cell cell, LineSet used) {
        if (effort_.budget <= 0) return false;
        --effort_.budget;
        ++nodes_;
        const Color attacker = board.side_to_move();
        const TrialMove four(board, cell);
        const Fives fives = board.fives(attacker);
        if (!fives.any()) return false;
        if (!fives.unstoppable()) {
            const TrialMove block(board, fives.first);
            used |= lines_through(cell);
            if (!attack(board, effort_.exhaustive ? all_lines : used, used)) return false;
            line_.push_back(fives.first);
        }
        line_.push_back(cell);
        return true;
    }

    Key& failure_slot(const ThreatBoard<rule>& board) {
        return failures_[board.key() % failure_slots];
    }

    VcfEffort effort_{};
    CellList line_;
    std::vector<Key> failures_;
    std::uint64_t nodes_ = 0;
};

}  // namespace pentad
