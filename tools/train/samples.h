#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <tuple>
#include <vector>

#include "engine/eval/reach.h"
#include "engine/threat/vcf.h"
#include "tools/train/game_log.h"

namespace pentad {

/// A position of a game, with what the network should say of it.
struct Sample {
    const LoggedGame* game;
    /// The expected result for the side to move, from 0 to 1.
    float result;
    /// An index into the game's scored moves.
    std::uint16_t move;
};

struct SampleCell {
    /// In each direction: the mover's view, then the opponent's.
    std::array<std::array<Row, 2>, direction_count> rows;
    LineSlots lines;
};

/// A sample as the network sees it.
struct Features {
    /// Every free cell whose channels can be active. The moves that a search would try come first.
    BoundedList<SampleCell> cells;
    int move_count = 0;
    /// The index of the move that was played, or -1 in a lost position, where it means little.
    int played = -1;
    /// Only renju is a different game for white, which therefore has a head of its own.
    int head = 0;
    float result = 0;
    /// The search's score in logits, within the range of evaluations.
    float searched = 0;
};

/// Replays games, with the engine's own boards and patterns.
class SampleReader {
public:
    /// Adds the positions that a search would give to the network: not those that fours decide.
    void add_samples(const LoggedGame& game, std::vector<Sample>& samples);
    /// Valid until the next call.
    [[nodiscard]] const Features& features_of(const Sample& sample);

private:
    template <Rule rule>
    struct Replay {
        std::deque<ThreatBoard<rule>> boards;
        VcfSolver<rule> vcf;

        ThreatBoard<rule>& board_after_opening(const LoggedGame& game);
    };

    template <Rule rule>
    void read_features(const Sample& sample);

    std::tuple<Replay<Rule::freestyle>, Replay<Rule::standard>, Replay<Rule::renju>,
               Replay<Rule::caro>, Replay<Rule::caro6>>
        replays_;
    Features features_;
};

}  // namespace pentad
