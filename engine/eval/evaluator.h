#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "engine/eval/evaluation.h"
#include "engine/threat/threat_board.h"

namespace pentad {

/// One logit for each move of a list, with room for the kernels' last batch.
using MoveLogits = std::array<Logit, max_board_area + policy_batch>;

/// Runs the network on a board that changes stone by stone. It catches up only when asked, so
/// forced sequences cost it nothing. A value needs only a preview of the last stone, so most
/// stones of a search are never placed or taken back.
class Evaluator {
public:
    explicit Evaluator(const Kernels& kernels);
    /// Must be called first. The network must outlive its use.
    void use(const Network& network);

    /// Must be called before the questions below, whenever the board has changed.
    template <Rule rule>
    void catch_up(const ThreatBoard<rule>& board) {
        if (context_key_ == board.key()) return;
        if (keys_[0] != board.key_of_stones(0)) {
            Lines lines = board.lines();
            for (int i = 0; i < board.stone_count(); ++i) lines.toggle(board.stone(i));
            start(lines, board.key_of_stones(0));
        }
        for (; depth_ > board.stone_count() || keys_[depth_] != board.key_of_stones(depth_);
             --depth_) {
            if (!std::exchange(is_preview_, false)) apply(Change::take_back);
        }
        while (depth_ < board.stone_count()) {
            place_previewed_stone();
            StoneEffect& effect = effects_[depth_ + 1];
            effect.stone = board.stone(depth_);
            kernels_.preview(*state_, effects_[depth_].pool, effect);
            ++depth_;
            keys_[depth_] = board.key_of_stones(depth_);
            is_preview_ = true;
        }
        context_key_ = board.key();
        head_ = &state_->network->heads[index_of(board.side_to_move())];
        kernels_.context(*head_, effects_[depth_].pool, context_);
    }

    [[nodiscard]] ValueLogits value() const { return kernels_.value(*head_, context_); }
    [[nodiscard]] Evaluation evaluation() const {
        const ValueLogits logits = value();
        return {std::clamp(logits[result_logit] * score_per_logit / (1 << activation_bits),
                           -Evaluation::decisive, Evaluation::decisive),
                Doubt::from_logit(logits[fall_logit]), Doubt::from_logit(logits[rise_logit])};
    }
    [[nodiscard]] Score score() const { return evaluation().score; }
    /// How promising each of these free cells is for the side to move.
    void rate(std::span<const Cell> moves, MoveLogits& logits) {
        place_previewed_stone();
        kernels_.policy(*state_, *head_, context_, moves.data(), static_cast<int>(moves.size()),
                        logits.data());
    }

    /// What one evaluator may come to use, on a full board of the largest size.
    [[nodiscard]] static constexpr std::size_t max_bytes() {
        return sizeof(BoardState) + level_count * sizeof(StoneEffect);
    }

private:
    static constexpr std::size_t level_count = max_board_area + 1;

    void start(const Lines& empty_board, Key key);
    void apply(Change change) { kernels_.apply(*state_, effects_[depth_], change); }
    void place_previewed_stone() {
        if (std::exchange(is_preview_, false)) apply(Change::place);
    }

    const Kernels& kernels_;
    std::unique_ptr<BoardState> state_;
    /// Of each stone, from 1. An array, so that pages stay untouched until a game reaches them.
    std::unique_ptr<StoneEffect[]> effects_;  // NOLINT(*-avoid-c-arrays)
    /// Of the board with that many stones.
    std::array<Key, level_count> keys_{};
    int depth_ = 0;
    /// Whether `state_` lacks the last stone.
    bool is_preview_ = false;
    const DenseLayers* head_ = nullptr;
    Context context_{};
    std::optional<Key> context_key_;
};

}  // namespace pentad
