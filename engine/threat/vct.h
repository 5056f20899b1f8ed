#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/threat/candidates.h"
#include "engine/threat/vct_table.h"

namespace pentad {

/// A forced win for the side to move.
struct ThreatWin {
    /// The longest resistance, up to the five.
    int plies;
    std::vector<Cell> line;
};

/// Which threats the attacker tries.
enum class VctScope : std::uint8_t {
    /// Those that make a three or a four and threaten a quick VCF. Nearly all wins need no more.
    direct,
    /// Any move near the stones, and long VCFs. Each node costs several times as much.
    wide,
};

/// Finds a victory by continuous threats, where a threat is a four or any move that
/// threatens a VCF. It is a depth-first proof-number search (df-pn). The table outlives a
/// call, so a later call goes on where the budget ran out, and finds a proved win again at once.
template <Rule rule>
class VctSolver {
public:
    /// Sets the proof number that each of the attacker's moves starts with. The cheapest goes
    /// first.
    using Guide = std::function<void(std::span<const Cell>, std::span<ProofCost::Count>)>;

    explicit VctSolver(VctTable& table, VctScope scope = VctScope::direct)
        : table_(table),
          scope_(scope),
          vcf_effort_(scope == VctScope::wide ? long_vcf : quick_vcf) {}

    /// Visits at most `budget` nodes. The side to move must not be able to make five at once.
    [[nodiscard]] std::optional<ThreatWin> solve(ThreatBoard<rule>& board, std::uint64_t budget,
                                                 const Guide& guide = {}) {
        attacker_ = board.side_to_move();
        root_stones_ = board.stone_count();
        node_limit_ = nodes_ + budget;
        guide_ = &guide;
        const VctNode root = search(board, {infinite, infinite});
        if (root.cost.to_win != 0) return std::nullopt;
        ThreatWin win{.plies = root.plies, .line = {root.move}};
        const TrialMove first(board, root.move);
        extend_line(board, win.line);
        return win;
    }

    /// Whether an earlier call has shown that the side to move has no VCT.
    [[nodiscard]] bool is_refuted(const ThreatBoard<rule>& board) const {
        const VctNode* entry = root_entry(board);
        return entry != nullptr && entry->cost.to_lose == 0;
    }
    /// Whether one has shown that it has, which `solve` then tells at no cost.
    [[nodiscard]] bool is_proved(const ThreatBoard<rule>& board) const {
        const VctNode* entry = root_entry(board);
        return entry != nullptr && entry->cost.to_win == 0;
    }

    /// How many nodes it has visited, ever.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
    using Count = ProofCost::Count;
    static constexpr Count infinite = ProofCost::infinite;
    static constexpr VcfEffort long_vcf{.exhaustive = true, .budget = 300};
    /// Bounds the stack. A VCF may still follow the last of these plies.
    static constexpr int max_plies = 60;

    static constexpr ProofCost won{0, infinite};
    static constexpr ProofCost lost{infinite, 0};

    struct Child {
        ProofCost cost;
        Cell move;
        std::uint16_t plies;
    };

    [[nodiscard]] const VctNode* root_entry(const ThreatBoard<rule>& board) const {
        return table_.find(board.key() ^ key_of_attacker(board.side_to_move()));
    }

    VctNode search(ThreatBoard<rule>& board, ProofCost limit) {
        const Key key = board.key() ^ key_of_attacker(attacker_);
        const VctNode* known = table_.find(key);
        if (known != nullptr && known->cost.is_settled()) return *known;
        ++nodes_;
        CellList moves;
        std::uint16_t plies_if_ignored = 0;
        const std::optional<VctNode> verdict =
            board.side_to_move() == attacker_
                ? list_attacks(board, moves, known == nullptr)
                : list_defences(board, moves, plies_if_ignored, known == nullptr);
        VctNode entry = verdict ? *verdict : search_children(board, moves, limit);
        if (entry.cost.to_lose == 0) entry.plies = std::max(entry.plies, plies_if_ignored);
        table_.store(key, entry);
        return entry;
    }

    [[nodiscard]] BoundedList<Child> children_of(const ThreatBoard<rule>& board,
                                                 const CellList& moves) const {
        BoundedList<Count> prices(moves.size(), 1);
        if (board.side_to_move() == attacker_ && *guide_ &&
            !board.can_make(opponent(attacker_), Threat::five)) {
            (*guide_)({moves.data(), moves.size()}, {prices.data(), prices.size()});
        }
        BoundedList<Child> children;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const VctNode* known =
                table_.find(board.key_after(moves[i]) ^ key_of_attacker(attacker_));
            children.push_back(known != nullptr ? Child{known->cost, moves[i], known->plies}
                                                : Child{{1, prices[i]}, moves[i], 0});
        }
        return children;
    }

    VctNode search_children(ThreatBoard<rule>& board, const CellList& moves, ProofCost limit) {
        BoundedList<Child> children = children_of(board, moves);
        while (true) {
            Child* best = &children.front();
            Count runner_up = infinite;
            std::uint64_t sum = 0;
            for (Child& child : children) {
                sum += child.cost.to_win;
                if (&child == best) continue;
                runner_up = std::min(runner_up, std::max(child.cost.to_lose, best->cost.to_lose));
                if (child.cost.to_lose < best->cost.to_lose) best = &child;
            }
            if (best->cost.to_lose == 0) return settled(won, best->move, best->plies + 1);
            if (sum == 0) {
                const Child& longest = *std::ranges::max_element(children, {}, &Child::plies);
                return settled(lost, longest.move, longest.plies + 1);
            }
            const ProofCost cost{best->cost.to_lose,
                                 static_cast<Count>(std::min<std::uint64_t>(sum, infinite - 1))};
            if (cost.to_win >= limit.to_win || cost.to_lose >= limit.to_lose ||
                nodes_ >= node_limit_) {
                return {.cost = cost};
            }
            // Overshooting the runner-up by half saves most of the switching back and forth.
            const TrialMove trial(board, best->move);
            const VctNode result =
                search(board, {limit.to_lose - cost.to_lose + best->cost.to_win,
                               std::min(limit.to_win, runner_up + runner_up / 2 + 1)});
            best->cost = result.cost;
            best->plies = result.plies;
        }
    }

    /// Either settles the node or lists its moves.
    std::optional<VctNode> list_attacks(ThreatBoard<rule>& board, CellList& moves, bool is_new) {
        if (is_new && vcf_.solve(board, vcf_effort_)) {
            return settled(won, vcf_.line().front(), vcf_.plies());
        }
        if (board.stone_count() - root_stones_ >= max_plies) return settled(lost);
        // A forced defence may keep an earlier threat alive, whatever it makes itself.
        if (const std::optional<Defences> defences = vcf_.defences(board)) {
            moves = defences->moves.list();
        } else {
            // A quieter move threatens a VCF only with the help of a four that is there already.
            const CellSet attacks =
                board.can_make(attacker_, Threat::four) && scope_ == VctScope::wide
                    ? cells_near_stones(board) & board.empty_cells()
                    : board.cells_making(attacker_, Threat::three) |
                          board.cells_making(attacker_, Threat::four);
            attacks.for_each([&](Cell move) {
                if (board.is_legal(move)) moves.push_back(move);
            });
        }

        if (moves.empty()) return settled(lost);
        return std::nullopt;
    }

    std::optional<VctNode> list_defences(ThreatBoard<rule>& board, CellList& moves,
                                         std::uint16_t& plies_if_ignored, bool is_new) {
        const std::optional<Defences> defences = vcf_.defences(board, vcf_effort_);
        if (!defences || (is_new && vcf_.solve(board, vcf_effort_))) return settled(won);
        moves = defences->moves.list();
        plies_if_ignored = static_cast<std::uint16_t>(defences->plies_if_ignored);
        if (moves.empty()) return settled(lost);
        return std::nullopt;
    }

    void extend_line(ThreatBoard<rule>& board, std::vector<Cell>& line) const {
        const VctNode* entry = table_.find(board.key() ^ key_of_attacker(attacker_));
        if (entry == nullptr || entry->move == Cell::none()) return;
        line.push_back(entry->move);
        const TrialMove trial(board, entry->move);
        extend_line(board, line);
    }

    static VctNode settled(ProofCost cost, Cell move = Cell::none(), int plies = 0) {
        return {.cost = cost, .move = move, .plies = static_cast<std::uint16_t>(plies)};
    }

    /// Keeps searches for either side, and of either scope, apart in the table.
    [[nodiscard]] Key key_of_attacker(Color color) const {
        return scramble(key_of_turn(color) + static_cast<Key>(scope_));
    }

    VctTable& table_;
    VctScope scope_;
    VcfEffort vcf_effort_;
    VcfSolver<rule> vcf_;
    Color attacker_ = Color::black;
    int root_stones_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t node_limit_ = 0;
    const Guide* guide_ = nullptr;
};

}  // namespace pentad
