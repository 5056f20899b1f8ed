#include "tools/train/samples.h"

#include <algorithm>
#include <cmath>

#include "engine/chances.h"
#include "engine/eval/evaluation.h"
#include "engine/threat/candidates.h"

namespace pentad {
namespace {

/// TD(lambda): how much of a position's target comes from the rest of the game.
constexpr float lookahead = 0.7F;

/// The target for each scored move, worked out backwards from the result.
std::vector<float> expected_results(const LoggedGame& game) {
    const std::size_t stones = game.opening.size() + game.moves.size();
    float later = game.outcome == win_for(both_colors[stones % 2]) ? 1 : 0;
    if (game.outcome == Outcome::draw) later = 0.5F;
    std::vector<float> results(game.moves.size());
    for (std::size_t i = results.size(); i-- > 0;) {
        const Score score = game.moves[i].score;
        if (is_forced(score)) {
            later = is_win(score) ? 1 : 0;
        } else {
            const auto searched = static_cast<float>(expected_result(score, score_per_logit));
            const bool is_loose_end = !game.outcome && i + 1 == results.size();
            later = std::lerp(searched, 1 - later, is_loose_end ? 0 : lookahead);
        }
        results[i] = later;
    }
    return results;
}

}  // namespace

template <Rule rule>
ThreatBoard<rule>& SampleReader::Replay<rule>::board_after_opening(const LoggedGame& game) {
    const auto known = std::ranges::find(boards, game.size, &ThreatBoard<rule>::size);
    auto& board = known != boards.end() ? *known : boards.emplace_back(Position(game.size));
    while (board.stone_count() > 0) board.undo();
    for (const Cell cell : game.opening) board.play(cell);
    return board;
}

void SampleReader::add_samples(const LoggedGame& game, std::vector<Sample>& samples) {
    const std::vector<float> results = expected_results(game);
    with_rule(game.rule, [&]<Rule rule>() {
        auto& replay = std::get<Replay<rule>>(replays_);
        ThreatBoard<rule>& board = replay.board_after_opening(game);
        for (std::size_t i = 0; i < game.moves.size(); ++i) {
            if (!board.can_make(Color::black, Threat::five) &&
                !board.can_make(Color::white, Threat::five) && !replay.vcf.solve(board)) {
                samples.push_back({&game, results[i], static_cast<std::uint16_t>(i)});
            }
            board.play(game.moves[i].cell);
        }
    });
}

const Features& SampleReader::features_of(const Sample& sample) {
    with_rule(sample.game->rule, [&]<Rule rule>() { read_features<rule>(sample); });
    return features_;
}

template <Rule rule>
void SampleReader::read_features(const Sample& sample) {
    const LoggedGame& game = *sample.game;
    auto& replay = std::get<Replay<rule>>(replays_);
    ThreatBoard<rule>& board = replay.board_after_opening(game);
    for (int i = 0; i < sample.move; ++i) board.play(game.moves[i].cell);
    const ScoredMove played = game.moves[sample.move];
    const Color mover = board.side_to_move();
    features_.head = rule == Rule::renju && mover == Color::white ? 1 : 0;
    features_.result = sample.result;
    features_.searched = static_cast<float>(std::clamp<Score>(played.score, -Evaluation::decisive,
                                                              Evaluation::decisive)) /
                         score_per_logit;

    const Patterns& patterns = Patterns::get();
    const auto add_cell = [&](Cell cell) {
        SampleCell& added = features_.cells.emplace_back();
        added.lines = slots_through[cell.index()];
#pragma GCC unroll 4
        for (int direction = 0; direction < direction_count; ++direction) {
            const PatternKey key = pattern_key(board.lines(), cell, direction);
            added.rows[direction][index_of(mover)] = static_cast<Row>(patterns.row(key, direction));
            added.rows[direction][index_of(opponent(mover))] =
                static_cast<Row>(patterns.row(with_colors_swapped(key), direction));
        }
    };
    CellSet others = cells_near_stones(board) & board.empty_cells();
    features_.cells.clear();
    features_.played = -1;
    if (!is_loss(played.score)) {
        CellSet moves = candidates(board, others, replay.vcf).moves;
        moves.insert(played.cell);
        moves.for_each([&](Cell cell) {
            if (cell == played.cell) features_.played = static_cast<int>(features_.cells.size());
            add_cell(cell);
            others.erase(cell);
        });
    }
    features_.move_count = static_cast<int>(features_.cells.size());
    others.for_each(add_cell);
}

}  // namespace pentad
