#include "tools/match/referee.h"

#include <fmt/core.h>

namespace pentad {

std::string RefereedGame::reason() const {
    if (forfeit) {
        return fmt::format("{} forfeits ({}): {}", name_of(forfeit->loser), name_of(forfeit->fault),
                           forfeit->detail);
    }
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
    Position& position = game.position;
    const int max_stones = draw_after.value_or(max_board_area);
    Color asked = Color::black;
    const auto ask = [&](Color color) -> RemoteEngine& {
        asked = color;
        return color == Color::black ? black : white;
    };
    try {
        for (const Color color : both_colors) ask(color).start_game(opening.size());
        while (!position.is_full() && std::ssize(position.stones()) < max_stones) {
            game.replies.push_back(ask(position.side_to_move()).think(position));
            position.play(game.replies.back().move);
            if (position.wins(position.stones().back())) {
                game.outcome = win_for(asked);
                break;
            }
        }
    } catch (const EngineFault& fault) {
        game.outcome = win_for(opponent(asked));
        game.forfeit = Forfeit{.loser = asked, .fault = fault.fault(), .detail = fault.what()};
    }
    return game;
}

}  // namespace pentad
