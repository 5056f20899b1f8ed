#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "engine/engine.h"
#include "engine/search/attack_guide.h"

namespace pentad {

/// Tells the prover which move wins, by the cheapest means that finds one. Nothing rests on its
/// word: the prover goes through every defence itself.
template <Rule rule>
class Adviser {
public:
    /// `start` is the position from which the board was made.
    Adviser(ThreatBoard<rule>& board, const Position& start, Engine& engine, VctTable& table,
            std::stop_token stop)
        : board_(board),
          start_(start),
          engine_(engine),
          stop_(std::move(stop)),
          evaluator_(kernels_named("auto")),
          direct_(table, VctScope::direct),
          wide_(table, VctScope::wide) {
        evaluator_.use(shipped_network(rule));
    }

    /// The first move of the shortest VCF, since each four adds cells that the defender must try.
    [[nodiscard]] std::optional<Cell> by_fours() {
        if (!vcf_.solve(board_)) return std::nullopt;
        vcf_.shorten(board_);
        return vcf_.line().front();
    }

    /// Spends about that many nodes on the solvers and the search. The side to move must not be
    /// able to make five.
    [[nodiscard]] Report advise(std::uint64_t nodes) {
        std::optional<ThreatWin> win = by_threats(direct_, nodes / 4);
        if (!win && direct_.is_refuted(board_)) win = by_threats(wide_, nodes / 64);
        if (!win) return search(nodes);
        return {.depth = 1, .score = win_in(win->plies), .pv = std::move(win->line)};
    }

    /// What the search makes of the board, with all moves or with some.
    [[nodiscard]] Report search(std::uint64_t nodes, std::optional<CellSet> moves = {}) {
        Position position = start_;
        for (int i = static_cast<int>(start_.stones().size()); i < board_.stone_count(); ++i) {
            position.place(board_.stone(i));
        }
        position.set_side_to_move(board_.side_to_move());
        Report report = engine_.think(
            position, {.nodes = nodes, .moves = moves, .is_follow_up = true, .needs_score = true},
            {}, stop_);
        search_nodes_ += report.nodes;
        return report;
    }

    [[nodiscard]] std::uint64_t nodes() const {
        return search_nodes_ + direct_.nodes() + wide_.nodes();
    }

private:
    [[nodiscard]] std::optional<ThreatWin> by_threats(VctSolver<rule>& solver,
                                                      std::uint64_t nodes) {
        const AttackGuide<rule> guide{board_, evaluator_};
        constexpr std::uint64_t slice = 2048;
        for (const std::uint64_t end = solver.nodes() + nodes;
             solver.nodes() < end && !solver.is_refuted(board_) && !stop_.stop_requested();) {
            auto win =
                solver.solve(board_, std::min(slice, end - solver.nodes()), std::cref(guide));
            if (win) return win;
        }
        return std::nullopt;
    }

    ThreatBoard<rule>& board_;
    const Position& start_;
    Engine& engine_;
    std::stop_token stop_;
    Evaluator evaluator_;
    VcfSolver<rule> vcf_;
    VctSolver<rule> direct_;
    VctSolver<rule> wide_;
    std::uint64_t search_nodes_ = 0;
};

}  // namespace pentad
