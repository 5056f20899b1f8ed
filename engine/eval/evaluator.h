#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>

#include "engine/core/score.h"
#include "engine/eval/kernels.h"
#include "engine/threat/threat_board.h"

namespace pentad {

/// One logit for each move of a list, with room for the kernels' last batch.
using MoveLogits = std::array<Logit, max_board_area + policy_batch>;

/// Runs the network on a board that changes stone by stone. It catches up only when asked, so
/// forced sequences cost it nothing. A changed cell gets a new slot, which makes taking a stone
/// back a matter of restoring slot numbers.
class Evaluator {
public:
    explicit Evaluator(const Kernels& kernels);
    /// Must be called first. The network must outlive its use.
    void use(const Network& network);

    /// Must be called before the questions below, whenever the board has changed.
    template <Rule rule>
    void catch_up(const ThreatBoard<rule>& board) {
        if (levels_[0].key != board.key_of_stones(0)) {
            Lines lines = board.lines();
            for (int i = 0; i < board.stone_count(); ++i) lines.toggle(board.stone(i));
            start(lines, board.key_of_stones(0));
        }
        while (depth_ > board.stone_count() || levels_[depth_].key != board.key_of_stones(depth_)) {
            take_back();
        }
        while (depth_ < board.stone_count()) {
            place(board.stone(depth_), board.key_of_stones(depth_ + 1));
        }
        if (context_key_ != board.key()) {
            context_key_ = board.key();
            mover_ = board.side_to_move();
            head_ = &network_->heads[head_index(rule, mover_)];
            kernels_.context(*head_, levels_[depth_].pool, mover_, context_);
        }
    }

    [[nodiscard]] ValueLogits value() const { return kernels_.value(*head_, context_); }
    [[nodiscard]] Score score() const;
    /// How promising each of these free cells is for the side to move.
    void rate(std::span<const Cell> moves, MoveLogits& logits) const;

    /// What one evaluator may come to use, on a full board of the largest size.
    [[nodiscard]] static constexpr std::size_t max_bytes() {
        return slot_count * sizeof(CellChannels) + level_count * sizeof(Level);
    }

private:
    /// The state after one more stone.
    struct Level {
        Pool pool;
        Key key;
        Stone stone;
        StoneChange change;
    };

    static constexpr std::size_t level_count = max_board_area + 1;
    /// A cell needs a slot at first, and another for each stone near it that is played while it
    /// is empty. Of two cells near each other, only one is filled first.
    static constexpr std::size_t slot_count =
        std::size_t{max_board_area} * (1 + arm_length * direction_count);

    void start(const Lines& empty_board, Key key);
    void place(Stone stone, Key key);
    void take_back();

    const Network* network_ = nullptr;
    const DenseLayers* head_ = nullptr;
    const Kernels& kernels_;
    const Patterns& patterns_ = Patterns::get();
    // Arrays, not vectors, so that pages stay untouched until a game reaches them.
    std::unique_ptr<CellChannels[]> slots_;  // NOLINT(*-avoid-c-arrays)
    std::unique_ptr<Level[]> levels_;        // NOLINT(*-avoid-c-arrays)
    int depth_ = 0;
    Lines lines_{BoardSize{}};
    std::array<Slot, Cell::index_count> slot_of_{};
    Context context_{};
    std::optional<Key> context_key_;
    Color mover_ = Color::black;
};

}  // namespace pentad
