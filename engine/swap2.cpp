#include "engine/swap2.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "engine/core/hash.h"
#include "engine/search/time_plan.h"

namespace pentad {
namespace {

constexpr std::size_t first_offer = 3;
constexpr std::size_t second_offer = 5;
/// An expected result of 55%.
constexpr Score clear_advantage = score_per_logit / 5;

/// Shares the limits of one turn among many searches.
class TurnBudget {
public:
    TurnBudget(Engine& engine, const Limits& limits, int empty_cells, std::stop_token stop)
        : engine_(engine), limits_(limits), stop_(std::move(stop)) {
        // Each search would take its own share of a game clock, so that becomes a turn time.
        if (const auto game_time = std::exchange(limits_.game_time_left, std::nullopt)) {
            const TimePlan plan = plan_time({.game_time_left = game_time}, empty_cells).value();
            constexpr int ordinary_moves = 2;
            const auto share = std::chrono::floor<Milliseconds>(
                std::min(plan.target * ordinary_moves, plan.maximum));
            limits_.turn_time = std::min(limits_.turn_time.value_or(share), share);
        }
        plan_ = plan_time(limits_, empty_cells);
    }

    [[nodiscard]] const Limits& limits() const { return limits_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] bool is_spent() const {
        return stop_.stop_requested() || (limits_.nodes && nodes_ >= *limits_.nodes) ||
               (plan_ && Clock::now() - limits_.start >= plan_->maximum);
    }

    /// Searches with that fraction of the whole turn. It must be the turn's first search.
    Report think_with_share(const Position& position, int divisor) {
        Limits limits = limits_;
        if (limits.turn_time) *limits.turn_time /= divisor;
        if (limits.nodes) *limits.nodes /= divisor;
        return think(position, limits);
    }

    /// Searches that many nodes, or as many as the turn has left.
    Report think_for_nodes(const Position& position, std::uint64_t nodes) {
        Limits limits = limits_;
        if (limits.nodes) nodes = std::min(nodes, *limits.nodes - std::min(*limits.nodes, nodes_));
        limits.nodes = nodes;
        return think(position, limits);
    }

private:
    Report think(const Position& position, const Limits& limits) {
        Report report = engine_.think(position, limits, {}, stop_);
        nodes_ += report.nodes;
        return report;
    }

    Engine& engine_;
    Limits limits_;
    std::stop_token stop_;
    std::optional<TimePlan> plan_;
    std::uint64_t nodes_ = 0;
};

/// Finds stones that balance a position, by successive halving that can stop at any moment. Random
/// offers get a short search. After every few searches on one rung, the most even offer that waits
/// there climbs to the next, where searches are as many times longer.
class OfferSearch {
public:
    OfferSearch(TurnBudget& budget, const Position& position, std::size_t stones, Key seed)
        : budget_(budget), position_(position), stones_(stones), random_(seed) {}

    Swap2Turn run() {
        // The count ends a turn that has only a depth limit, or more time than is of any use.
        const int max_offers = budget_.limits().depth ? 64 : 4096;
        for (int offers = 0; offers < max_offers; ++offers) {
            climb(random_offer());
            if (budget_.is_spent()) break;
        }
        return best();
    }

private:
    static constexpr std::uint64_t first_rung_nodes = 500;
    static constexpr int selectivity = 4;

    struct Offer {
        std::vector<Cell> moves;
        Score score = draw_score;

        [[nodiscard]] Score imbalance() const { return std::abs(score); }
    };

    struct Rung {
        std::vector<Offer> waiting;
        int searches = 0;
    };

    void climb(Offer offer) {
        std::uint64_t nodes = first_rung_nodes;
        for (std::size_t height = 0;; ++height, nodes *= selectivity) {
            const Score score = budget_.think_for_nodes(position_after(offer), nodes).score;
            // A search that was cut short says less than the offer's last one.
            const bool is_cut = budget_.is_spent();
            if (is_cut && !rungs_.empty()) {
                if (height > 0) rungs_[height - 1].waiting.push_back(std::move(offer));
                return;
            }
            offer.score = score;
            if (height == rungs_.size()) rungs_.emplace_back();
            Rung& rung = rungs_[height];
            rung.waiting.push_back(std::move(offer));
            if (++rung.searches % selectivity != 0) return;

            const auto climber = std::ranges::min_element(rung.waiting, {}, &Offer::imbalance);
            offer = *climber;
            rung.waiting.erase(climber);
        }
    }

    /// The top rung may hold one offer, which its long search has refuted, so the next counts too.
    [[nodiscard]] Swap2Turn best() const {
        std::vector<Offer> finalists = rungs_.back().waiting;
        if (rungs_.size() > 1) {
            const std::vector<Offer>& below = rungs_[rungs_.size() - 2].waiting;
            finalists.insert(finalists.end(), below.begin(), below.end());
        }
        const Offer offer = std::ranges::min(finalists, {}, &Offer::imbalance);
        return {offer.moves, offer.score, budget_.nodes()};
    }

    /// Each stone lies near an earlier one, so that they all have a bearing on the game.
    Offer random_offer() {
        const BoardSize size = position_.size();
        const int reach = between(2, 5);
        Position position = position_;
        Offer offer;
        while (position.stones().size() < stones_) {
            int x = between(0, size.width - 1);
            int y = between(0, size.height - 1);
            if (const auto stones = position.stones(); !stones.empty()) {
                const Cell anchor = stones[between(0, static_cast<int>(stones.size()) - 1)].cell;
                x = anchor.x() + between(-reach, reach);
                y = anchor.y() + between(-reach, reach);
            }
            if (!size.contains(x, y) || !position.is_legal({x, y})) continue;
            position.play({x, y});
            offer.moves.emplace_back(x, y);
        }
        return offer;
    }

    [[nodiscard]] Position position_after(const Offer& offer) const {
        Position position = position_;
        for (const Cell move : offer.moves) position.play(move);
        return position;
    }

    /// Not the standard library's distributions, which differ between compilers.
    int between(int low, int high) {
        random_ = scramble(random_);
        return low + static_cast<int>(random_ % static_cast<Key>(high - low + 1));
    }

    TurnBudget& budget_;
    const Position& position_;
    std::size_t stones_;
    Key random_;
    std::vector<Rung> rungs_;
};

void require_swap2_position(const Position& position) {
    const std::size_t stones = position.stones().size();
    if (stones != 0 && stones != first_offer && stones != second_offer) {
        throw std::invalid_argument(fmt::format("Swap2 needs 0, 3 or 5 stones, not {}", stones));
    }
    if (!position.dead_cells().empty()) throw std::invalid_argument("Swap2 has no dead stones");
}

}  // namespace

Swap2Turn play_swap2(Engine& engine, const Position& position, const Limits& limits,
                     std::uint64_t seed, const std::stop_token& stop) {
    require_swap2_position(position);
    if (seed == 0 && !limits.nodes)
        seed = static_cast<Key>(Clock::now().time_since_epoch().count());
    TurnBudget budget(engine, limits, position.free_count(), stop);
    if (position.stones().empty()) return OfferSearch(budget, position, first_offer, seed).run();

    const bool may_offer = position.stones().size() == first_offer;
    const Report report = budget.think_with_share(position, may_offer ? 2 : 1);
    if (may_offer && std::abs(report.score) < clear_advantage && !budget.is_spent()) {
        Swap2Turn offer = OfferSearch(budget, position, second_offer, seed).run();
        if (std::abs(offer.score) < clear_advantage) return offer;
    }
    Swap2Turn choice{.moves = {}, .score = report.score, .nodes = budget.nodes()};
    if (report.score >= draw_score) choice.moves = {report.move()};
    return choice;
}

}  // namespace pentad
