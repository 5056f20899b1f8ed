#include "engine/proof/checker.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <future>
#include <utility>

#include "engine/core/cell_set.h"
#include "engine/proof/window_counts.h"

namespace pentad {
namespace {

/// A part of a proof that can be checked by itself.
struct Branch {
    std::vector<Cell> line;
    Turn turn;
};

/// Plays a proof through, on one thread.
class Walk {
public:
    Walk(const Proof& proof, std::stop_token stop)
        : proof_(proof),
          stop_(std::move(stop)),
          position_(proof.position),
          windows_(position_),
          defender_(opponent(proof.winner)) {}

    /// Whether the branch wins. With `later`, the replies that its first fork lists are put there
    /// and not checked.
    bool check(const Branch& branch, std::deque<Branch>* later = nullptr) {
        later_ = later;
        for (const Cell cell : branch.line) play(cell);
        const bool wins =
            position_.side_to_move() == defender_ ? defend(branch.turn) : attack(branch.turn);
        while (!line_.empty()) undo();
        return wins;
    }

    [[nodiscard]] const Escape& escape() const { return escape_; }
    [[nodiscard]] std::uint64_t moves() const { return moves_; }

private:
    bool attack(Turn turn) {
        if (position_.is_full()) return fail(Escape::Cause::draw);
        if (turn.count == 0 || proof_.moves[turn.first].is_pass()) {
            return fail(Escape::Cause::no_answer);
        }
        const ProofMove& move = proof_.moves[turn.first];
        const Stone stone{move.cell, proof_.winner};
        if (!position_.is_free(move.cell)) return fail(Escape::Cause::taken, move.cell);
        depend_on(move.cell, 1);
        if (const std::vector<Cell> five = position_.winning_line(stone); !five.empty()) {
            if (has_enclosure(position_.rule())) depend_on_ends_of(five);
            return true;
        }
        if (has_fouls(position_.rule(), stone.color)) {
            if (position_.foul(stone)) return fail(Escape::Cause::forbidden, move.cell);
            // One of them is false, which a white stone anywhere might change.
            if (windows_.count_threes(position_, stone) >= 2) depend_on_everything();
        }
        play(move.cell);
        const bool wins = defend(move.next);
        undo();
        return wins;
    }

    bool defend(Turn turn) {
        if (stop_.stop_requested()) return false;
        if (position_.is_full()) return fail(Escape::Cause::draw);
        if (const Cell five = survey_defenders_windows(); five != Cell::none()) {
            fail(Escape::Cause::five);
            escape_.line.push_back(five);
            return false;
        }
        const std::span<const ProofMove> replies = proof_.moves_of(turn);
        const auto pass = std::ranges::find_if(replies, &ProofMove::is_pass);
        const Turn otherwise = pass == replies.end() ? Turn{} : pass->next;
        CellSet unlisted = cells_that_matter_to(otherwise);
        for (const ProofMove& reply : replies) {
            if (!position_.is_free(reply.cell)) continue;
            unlisted.erase(reply.cell);
            if (!answer(reply.cell, reply.next, Listing::listed)) return false;
        }
        bool wins = true;
        unlisted.for_each([&](Cell reply) {
            wins =
                wins && (!position_.is_free(reply) || answer(reply, otherwise, Listing::unlisted));
        });
        return wins;
    }

    enum class Listing : std::uint8_t { listed, unlisted };

    bool answer(Cell reply, Turn turn, Listing listing) {
        const bool can_wait = later_ != nullptr && passes_.empty() && listing == Listing::listed;
        std::deque<Branch>* const later = std::exchange(later_, nullptr);
        bool wins = false;
        if (can_wait && position_.is_legal(reply)) {
            later->push_back({line_, turn});
            later->back().line.push_back(reply);
            wins = true;
        } else {
            play(reply);
            wins = attack(turn);
            undo();
        }
        later_ = later;
        if (wins || position_.is_legal(reply)) return wins;
        // The reply is a foul, which a black stone anywhere might change.
        depend_on_everything();
        return true;
    }

    /// Plays a pass branch as if the defender had really passed, and returns the replies for which
    /// that does not settle it.
    CellSet cells_that_matter_to(Turn branch) {
        passes_.emplace_back();
        position_.set_side_to_move(proof_.winner);
        const bool wins = attack(branch);
        position_.set_side_to_move(defender_);
        const CellSet cells = wins ? passes_.back() : CellSet::whole_board(position_.size());
        passes_.pop_back();
        return cells;
    }

    /// Notes the windows that more stones could turn into fours, and returns any five.
    Cell survey_defenders_windows() {
        constexpr int four = winning_length - 1;
        Cell five = Cell::none();
        windows_.for_each_open(defender_, std::max(0, four - static_cast<int>(passes_.size())),
                               [&](const WindowCounts::Window& window, int stones) {
                                   for (const Cell cell : window.cells) {
                                       if (position_.at(cell)) continue;
                                       if (stones < four) {
                                           depend_on(cell, four - stones);
                                       } else if (position_.wins({cell, defender_})) {
                                           five = cell;
                                       }
                                   }
                               });
        return five;
    }

    /// It takes that many more defending stones, this cell among them, to spoil the line. Each pass
    /// above it could be one, so only the innermost few may leave the cell aside.
    void depend_on(Cell cell, int stones) {
        for (auto i = std::ssize(passes_) - stones; i >= 0; --i) passes_[i].insert(cell);
    }

    void depend_on_everything() {
        std::ranges::fill(passes_, CellSet::whole_board(position_.size()));
    }

    void depend_on_ends_of(const std::vector<Cell>& five) {
        const int dx = five[1].x() - five[0].x();
        const int dy = five[1].y() - five[0].y();
        std::vector<Cell> free_ends;
        for (const auto& [x, y] : {std::pair(five.front().x() - dx, five.front().y() - dy),
                                   std::pair(five.back().x() + dx, five.back().y() + dy)}) {
            if (!position_.size().contains(x, y)) return;
            if (position_.is_free({x, y})) free_ends.emplace_back(x, y);
        }
        for (const Cell end : free_ends) depend_on(end, static_cast<int>(free_ends.size()));
    }

    bool fail(Escape::Cause cause, Cell cell = Cell::none()) {
        escape_.line = line_;
        escape_.cause = cause;
        escape_.cell = cell;
        return false;
    }

    void play(Cell cell) {
        ++moves_;
        windows_.add({cell, position_.side_to_move()});
        position_.play(cell);
        line_.push_back(cell);
    }

    void undo() {
        windows_.remove(position_.stones().back());
        position_.undo();
        line_.pop_back();
    }

    const Proof& proof_;
    std::stop_token stop_;
    Position position_;
    WindowCounts windows_;
    Color defender_;
    std::vector<Cell> line_;
    /// For each pass on the way here, outermost first, the replies that could make a difference.
    std::vector<CellSet> passes_;
    std::deque<Branch>* later_ = nullptr;
    Escape escape_{};
    std::uint64_t moves_ = 0;
};

}  // namespace

CheckResult check_proof(const Proof& proof, const CheckSettings& settings) {
    const auto result_of = [&](const Walk& walk, bool wins) {
        const bool is_finished = wins || !settings.stop.stop_requested();
        return CheckResult{is_finished,
                           wins || !is_finished ? std::nullopt : std::optional(walk.escape()),
                           walk.moves()};
    };

    constexpr std::size_t enough_branches = 256;
    std::deque<Branch> branches{{{}, proof.root}};
    Walk first(proof, settings.stop);
    for (; !branches.empty() && branches.size() < enough_branches; branches.pop_front()) {
        if (!first.check(branches.front(), &branches)) return result_of(first, false);
    }

    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        Walk walk(proof, settings.stop);
        for (std::size_t i = 0; (i = next++) < branches.size();) {
            if (settings.progress) settings.progress(i, branches.size());
            if (walk.check(branches[i])) continue;
            next = branches.size();
            return result_of(walk, false);
        }
        return result_of(walk, true);
    };
    std::vector<std::future<CheckResult>> threads(settings.threads);
    for (auto& thread : threads) thread = std::async(std::launch::async, work);
    CheckResult total = result_of(first, true);
    for (auto& thread : threads) {
        const CheckResult part = thread.get();
        total.is_finished &= part.is_finished;
        total.moves += part.moves;
        if (!total.escape) total.escape = part.escape;
    }
    total.is_finished |= total.escape.has_value();
    return total;
}

}  // namespace pentad
