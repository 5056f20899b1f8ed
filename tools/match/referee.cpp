#include "tools/match/referee.h"

#include <fmt/core.h>

namespace pentad {
namespace {

std::string_view name_of(Foul foul) {
    constexpr std::array<std::string_view, 3> names{"overline", "double four", "double three"};
    return names[static_cast<std::size_t>(foul)];
}

/// Whether the side to move has no legal move, or none that wins or stops a five.
bool is_beaten(const Position& position) {
    const Color mover = position.side_to_move();
    std::vector<Cell> legal_moves;
    std::vector<Cell> fives_to_stop;
    for (int y = 0; y < position.size().height; ++y) {
        for (int x = 0; x < position.size().width; ++x) {
            const Cell cell(x, y);
            if (!position.is_free(cell)) continue;
            if (position.wins({cell, mover})) return false;
            if (position.is_legal(cell)) legal_moves.push_back(cell);
            if (position.wins({cell, opponent(mover)})) fives_to_stop.push_back(cell);
        }
    }
    if (fives_to_stop.empty()) return legal_moves.empty();
    return fives_to_stop.size() > 1 || !position.is_legal(fives_to_stop.front());
}

/// Plays the move, and says whether it ends the game.
bool judge_move(RefereedGame& game, Cell move) {
    Position& position = game.position;
    const Stone stone{move, position.side_to_move()};
    const std::optional<Foul> foul = position.foul(stone);
    if (foul && is_beaten(position)) {
        game.forced_foul = foul;
    } else if (foul) {
        game.forfeit = Forfeit{.loser = stone.color,
                               .fault = Fault::foul,
                               .detail = fmt::format("it played {},{}, a forbidden {}", move.x(),
                                                     move.y(), name_of(*foul))};
    }
    position.play(move);
    if (!foul && !position.wins(stone)) return false;
    game.outcome = win_for(foul ? opponent(stone.color) : stone.color);
    return true;
}

}  // namespace

std::string RefereedGame::reason() const {
    if (forfeit) {
        return fmt::format("{} forfeits ({}): {}", name_of(forfeit->loser), name_of(forfeit->fault),
                           forfeit->detail);
    }
    if (forced_foul)
        return fmt::format("black is forced into a forbidden {}", name_of(*forced_foul));
    if (outcome != Outcome::draw) return "five in a row";
    return position.is_full() ? "full board" : "move limit";
}

bool RefereedGame::missed_announced_win(Color color) const {
    if (outcome == win_for(color)) return false;
    const bool cut_short = outcome == Outcome::draw && !position.is_full();
    for (std::size_t i = 0; i < replies.size(); ++i) {
        const std::optional<int> plies = replies[i].announced_win;
        if (!plies || position.stones()[opening_length() + i].color != color) continue;
        if (!cut_short || i + *plies <= replies.size()) return true;
    }
    return false;
}

RefereedGame referee_game(RemoteEngine& black, RemoteEngine& white, const Position& opening,
                          std::optional<int> draw_after) {
    RefereedGame game{.position = opening};
    const Position& position = game.position;
    const int max_stones = draw_after.value_or(max_board_area);
    Color asked = Color::black;
    const auto ask = [&](Color color) -> RemoteEngine& {
        asked = color;
        return color == Color::black ? black : white;
    };
    try {
        for (const Color color : both_colors) ask(color).start_game(opening.size(), opening.rule());
        while (!position.is_full() && std::ssize(position.stones()) < max_stones) {
            game.replies.push_back(ask(position.side_to_move()).think(position));
            if (judge_move(game, game.replies.back().move)) break;
        }
    } catch (const EngineFault& fault) {
        game.outcome = win_for(opponent(asked));
        game.forfeit = Forfeit{.loser = asked, .fault = fault.fault(), .detail = fault.what()};
    }
    return game;
}

}  // namespace pentad
