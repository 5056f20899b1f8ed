#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/position.h"
#include "protocol/client/fault.h"
#include "protocol/client/remote_engine.h"

namespace pentad {

struct Forfeit {
    Color loser;
    Fault fault;
    std::string detail;
};

struct RefereedGame {
    /// As the game ended.
    Position position{};
    /// For the last stones of the position. Those before them are the opening.
    std::vector<MoveReply> replies{};
    Outcome outcome = Outcome::draw;
    std::optional<Forfeit> forfeit{};
    /// The last stone is a foul that no legal move could have bettered. Any other is a forfeit.
    std::optional<Foul> forced_foul{};

    [[nodiscard]] std::size_t opening_length() const {
        return position.stones().size() - replies.size();
    }
    /// Why it ended, in a few words.
    [[nodiscard]] std::string reason() const;
    /// Whether that side announced a forced win and did not win. A draw by the move limit counts
    /// only if the win was due by then.
    [[nodiscard]] bool missed_announced_win(Color color) const;
};

/// Plays an unfinished position out under its rule. It is a draw at `draw_after` stones. Throws
/// Stopped.
[[nodiscard]] RefereedGame referee_game(RemoteEngine& black, RemoteEngine& white,
                                        const Position& opening, std::optional<int> draw_after);

}  // namespace pentad
