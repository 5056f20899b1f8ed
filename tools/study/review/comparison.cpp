#include "tools/study/review/comparison.h"

#include <algorithm>
#include <array>
#include <optional>

#include "engine/core/legal_cells.h"
#include "tools/study/review/verdict.h"

namespace pentad {
namespace {

/// Of the whole effort, for the last pass over every position.
constexpr double sweep_share = 0.5;
// The passes before it grow from a short one, so that a stop finds the effort evenly spread.
constexpr Milliseconds first_sweep_time{1000};
constexpr double sweep_growth = 4;
/// Of what is then left, for each pass over the doubtful moves.
constexpr std::array doubt_shares{0.5, 0.6, 0.8, 1.0};
/// How many times one visit may see its choice refuted and choose again.
constexpr int max_refutations = 6;

/// Whether a move might turn out to be a fault.
bool is_doubtful(Score best, Score played) {
    return cost_of(best, played) >= inaccuracy_cost / 2 || (is_win(best) && !is_win(played)) ||
           (is_loss(played) && !is_loss(best));
}

/// The line of a move that ends the game.
std::optional<Report> ending_with(Position position, Cell move) {
    const Color mover = position.side_to_move();
    position.play(move);
    const std::optional<Outcome> outcome = position.outcome();
    if (!outcome) return std::nullopt;
    const Score decisive = outcome == win_for(mover) ? win_in(1) : loss_in(1);
    return Report{.score = outcome == Outcome::draw ? draw_score : decisive, .pv = {move}};
}

const Report& better_of(const Report& first, const Report& second) {
    return second.score > first.score ? second : first;
}

/// Works backwards through a game, so that what is known of each position helps the one before.
class Comparer {
public:
    Comparer(const Position& game, std::size_t given, Searcher& searcher)
        : given_(given), searcher_(searcher) {
        Position position(game.size(), game.rule());
        for (const Stone stone : game.stones()) {
            turns_.push_back({position, stone.cell, ending_with(position, stone.cell)});
            position.play(stone.cell);
        }
        if (!position.outcome()) turns_.push_back({position});
    }

    std::vector<Comparison> run() && {
        // A first pass that costs next to nothing leaves a whole review, whenever a stop comes.
        for (std::size_t ply = turns_.size(); ply-- > 0;) visit(ply, 0);
        sweep(sweep_share);
        for (const double share : doubt_shares) {
            visit_where(share * searcher_.left(), [&](std::size_t ply) {
                return has_doubt(ply) || (ply > 0 && has_doubt(ply - 1));
            });
        }
        for (std::size_t ply = turns_.size(); ply-- > 0;) heed_game(ply, 0);
        return comparisons();
    }

private:
    struct Turn {
        Position position;
        /// Empty after the last move of an unfinished game.
        std::optional<Cell> move{};
        std::optional<Report> ending{};
        Report best{};
        /// The moves that are known to lose, and the one that lasts longest.
        CellSet refuted{};
        std::optional<Report> longest_defence{};

        void refute(const Report& line) {
            refuted.insert(line.move());
            longest_defence = better_of(longest_defence.value_or(line), line);
        }
    };

    [[nodiscard]] Report played_at(std::size_t ply) const {
        const Turn& turn = turns_[ply];
        return turn.ending ? *turn.ending : preceded_by(*turn.move, turns_[ply + 1].best);
    }

    [[nodiscard]] bool has_doubt(std::size_t ply) const {
        const Turn& turn = turns_[ply];
        return ply >= given_ && turn.move && turn.move != turn.best.move() &&
               is_doubtful(turn.best.score, played_at(ply).score);
    }

    void sweep(double share) {
        const double shorter = share / sweep_growth;
        if (shorter >= searcher_.share_of(first_sweep_time)) sweep(shorter);
        visit_where(share, [](std::size_t) { return true; });
    }

    /// Spreads a share evenly over the wanted positions that are still undecided.
    void visit_where(double share, const auto& is_wanted) {
        std::vector<std::size_t> plies;
        for (std::size_t ply = given_; ply < turns_.size(); ++ply) {
            if (!is_forced(turns_[ply].best.score) && is_wanted(ply)) plies.push_back(ply);
        }
        const double end = searcher_.spent() + share;
        for (; !plies.empty() && searcher_.left() > 0; plies.pop_back()) {
            const double part = (end - searcher_.spent()) / static_cast<double>(plies.size());
            // The rest of a doubtful move's part goes to testing the better one.
            if (part > 0) visit(plies.back(), has_doubt(plies.back()) ? part / 2 : part);
        }
    }

    void visit(std::size_t ply, double share) {
        Turn& turn = turns_[ply];
        turn.best = searcher_.best_move(turn.position, share);
        heed_game(ply, share / 2);
        // A search sees further for the side to move. So the better move has to stand the same
        // test as the one played: a search of the position after it.
        for (int tries = 0; tries < max_refutations; ++tries) {
            if (is_forced(turn.best.score) || !has_doubt(ply)) return;
            const Report tested = line_after(turn.position, turn.best.move(), share);
            if (!is_loss(tested.score)) {
                turn.best = better_of(played_at(ply), tested);
                return;
            }
            turn.refute(tested);
            heed_game(ply, share / 2);
        }
    }

    /// Corrects a position's best line by what is known of the positions after it.
    void heed_game(std::size_t ply, double share) {
        Turn& turn = turns_[ply];
        if (!turn.move || is_forced(turn.best.score)) return;
        const Report played = played_at(ply);
        turn.best = better_of(turn.best, played);
        if (is_loss(played.score)) turn.refute(played);
        const bool overrates_game =
            turn.best.move() == turn.move && is_doubtful(turn.best.score, played.score);
        if (!overrates_game && !turn.refuted.contains(turn.best.move())) return;

        turn.best = better_of(played, turn.longest_defence.value_or(played));
        CellSet others = legal_cells(turn.position) - turn.refuted;
        others.erase(*turn.move);
        if (others.empty()) return;
        turn.best = better_of(turn.best, searcher_.best_move(turn.position, share, others));
    }

    Report line_after(Position position, Cell move, double share) {
        if (const std::optional<Report> ending = ending_with(position, move)) return *ending;
        position.play(move);
        return preceded_by(move, searcher_.best_move(position, share));
    }

    std::vector<Comparison> comparisons() {
        std::vector<Comparison> result;
        for (std::size_t ply = 0; ply < turns_.size() && turns_[ply].move; ++ply) {
            Report best = turns_[ply].best;
            Report played = played_at(ply);
            // A win by the move played, or a loss by every move, also decides the next position.
            const bool wins = is_win(best.score) && best.move() == played.move();
            if (wins && !is_win(played.score)) {
                played = best;
                if (ply + 1 < turns_.size()) turns_[ply + 1].best.score = delayed(-best.score, -1);
            } else if (is_loss(best.score) && !is_loss(played.score)) {
                played = {.score = best.score, .pv = {played.move()}};
            }
            if (best.move() == played.move() || played.score > best.score) best = played;
            result.push_back({played, best});
        }
        return result;
    }

    std::size_t given_;
    Searcher& searcher_;
    std::vector<Turn> turns_;
};

}  // namespace

Report reply_in(const Report& line) {
    return {.score = delayed(-line.score, -1), .pv = {line.pv.begin() + 1, line.pv.end()}};
}

std::vector<Comparison> compare_moves(const Position& game, std::size_t given, Searcher& searcher) {
    return Comparer(game, given, searcher).run();
}

}  // namespace pentad
