#include "tools/train/selfplay.h"

#include <algorithm>
#include <cstdlib>

#include "engine/instinct.h"
#include "tools/train/openings.h"

namespace pentad {
namespace {

constexpr Score opening_margin = 250;
/// A lopsided opening tells little about who plays better.
constexpr Score contest_margin = 120;
/// A game is a draw once this many scores in a row are this near to zero.
constexpr int dead_plies = 10;
constexpr Score dead_margin = 12;
/// The network is not asked about a win as short as this.
constexpr int obvious_win_plies = 5;
constexpr std::size_t branch_plies = 3;

Position opening_for(Engine& engine, const SelfplaySettings& settings, Balance balance,
                     Random& random) {
    engine.new_game();
    const BoardSize size =
        settings.sizes[between(random, 0, static_cast<int>(settings.sizes.size()) - 1)];
    return balanced_opening(size, settings.rule, Purpose::learning, balance, engine, random);
}

LoggedGame play_out(Engine& black, Engine& white, Position position, std::uint64_t nodes,
                    std::size_t plies = max_board_area) {
    LoggedGame game{position.size(), position.rule(), Outcome::draw, {}, {}};
    for (const Stone stone : position.stones()) game.opening.push_back(stone.cell);
    for (int level_plies = 0;
         level_plies < dead_plies && game.moves.size() < plies && !position.is_full();) {
        Engine& engine = position.side_to_move() == Color::black ? black : white;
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

/// Plays near one of the last stones.
void play_at_random(Position& position, Random& random) {
    constexpr int max_tries = 256;
    for (int tries = 0; tries < max_tries; ++tries) {
        const int reach = 2 + tries / 16;
        const Cell near = position.stones().rbegin()[between(random, 0, 2)].cell;
        const int x = near.x() + between(random, -reach, reach);
        const int y = near.y() + between(random, -reach, reach);
        if (position.size().contains(x, y) && position.is_legal({x, y})) {
            position.play({x, y});
            return;
        }
    }
}

/// Follows the game part of the way to its decision, then strays as the lines of a search do.
Position deviate(Position position, const LoggedGame& game, Random& random) {
    constexpr int most_moves = 6;
    constexpr int one_random_in = 8;
    constexpr Instinct plausible{.whim = 30};
    const auto undecided =
        std::ranges::count_if(game.moves, [](ScoredMove move) { return !is_forced(move.score); });
    const int followed = between(random, 0, std::max(0, static_cast<int>(undecided) - 1));
    for (int i = 0; i < followed; ++i) position.play(game.moves[i].cell);
    if (between(random, 1, one_random_in) == 1) play_at_random(position, random);
    Dice dice(random(), position);
    for (int moves = between(random, 1, most_moves); moves > 0 && !position.outcome(); --moves) {
        position.play(play_on_instinct(position, plausible, dice).move());
    }
    while (position.outcome()) position.undo();
    return position;
}

}  // namespace

Engine engine_for(const SelfplaySettings& settings) {
    Engine engine;
    engine.set_network(settings.network);
    return engine;
}

GameFamily play_family(Engine& engine, const SelfplaySettings& settings, std::uint64_t seed) {
    Random random(seed);
    const Position opening =
        opening_for(engine, settings, {.nodes = settings.nodes, .margin = opening_margin}, random);
    GameFamily family{play_out(engine, engine, opening, settings.nodes)};
    for (LoggedGame& branch : std::span(family).subspan(1)) {
        branch = play_out(engine, engine, deviate(opening, family[0], random), settings.nodes,
                          branch_plies);
        branch.outcome.reset();
    }
    return family;
}

GamePair play_pair(std::array<Engine, 2>& engines, const SelfplaySettings& settings,
                   std::uint64_t seed) {
    Random random(seed);
    const Position opening = opening_for(
        engines[0], settings, {.nodes = settings.nodes / 2 + 1, .margin = contest_margin}, random);
    GamePair pair{};
    for (const Color first : both_colors) {
        for (Engine& engine : engines) engine.new_game();
        LoggedGame& game = pair.games[index_of(first)];
        game = play_out(engines[index_of(first)], engines[index_of(opponent(first))], opening,
                        settings.nodes);
        if (game.outcome != Outcome::draw) pair.lead += game.outcome == win_for(first) ? 1 : -1;
    }
    return pair;
}

}  // namespace pentad
