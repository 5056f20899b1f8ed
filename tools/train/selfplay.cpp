#include "tools/train/selfplay.h"

#include <algorithm>
#include <cstdlib>

#include "tools/train/openings.h"

namespace pentad {
namespace {

constexpr Score opening_margin = 250;
/// A game is a draw once this many scores in a row are this near to zero.
constexpr int dead_plies = 10;
constexpr Score dead_margin = 12;
/// The network is not asked about a win as short as this.
constexpr int obvious_win_plies = 5;

LoggedGame play_out(Engine& engine, Position position, std::uint64_t nodes) {
    LoggedGame game{position.size(), position.rule(), Outcome::draw, {}, {}};
    for (const Stone stone : position.stones()) game.opening.push_back(stone.cell);
    for (int level_plies = 0; level_plies < dead_plies && !position.is_full();) {
        const Report report = engine.think(position, {.nodes = nodes});
        if (report.score >= win_in(obvious_win_plies)) {
            game.outcome = win_for(position.side_to_move());
            break;
        }
        if (report.score <= loss_in(2)) {
            game.outcome = win_for(opponent(position.side_to_move()));
            break;
        }
        game.moves.push_back({report.move(), static_cast<std::int16_t>(report.score)});
        position.play(report.move());
        level_plies = std::abs(report.score) <= dead_margin ? level_plies + 1 : 0;
    }
    return game;
}

/// Follows the game part of the way to its decision, then plays near one of the last stones.
Position deviate(Position position, const LoggedGame& game, Random& random) {
    const auto undecided =
        std::ranges::count_if(game.moves, [](ScoredMove move) { return !is_forced(move.score); });
    const int followed = between(random, 0, std::max(0, static_cast<int>(undecided) - 1));
    for (int i = 0; i < followed; ++i) position.play(game.moves[i].cell);
    constexpr int max_tries = 256;
    for (int tries = 0; tries < max_tries; ++tries) {
        const int reach = 2 + tries / 16;
        const Cell near = position.stones().rbegin()[between(random, 0, 2)].cell;
        const int x = near.x() + between(random, -reach, reach);
        const int y = near.y() + between(random, -reach, reach);
        if (position.size().contains(x, y) && position.is_legal({x, y})) {
            position.play({x, y});
            break;
        }
    }
    return position;
}

}  // namespace

std::array<LoggedGame, 2> play_game_and_variation(Engine& engine, const SelfplaySettings& settings,
                                                  std::uint64_t seed) {
    Random random(seed);
    engine.new_game();
    const BoardSize size =
        settings.sizes[between(random, 0, static_cast<int>(settings.sizes.size()) - 1)];
    const Position opening = balanced_opening(
        size, settings.rule, {.nodes = settings.nodes, .margin = opening_margin}, engine, random);
    LoggedGame game = play_out(engine, opening, settings.nodes);
    LoggedGame variation = play_out(engine, deviate(opening, game, random), settings.nodes);
    return {std::move(game), std::move(variation)};
}

}  // namespace pentad
