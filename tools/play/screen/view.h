#pragma once

#include <optional>
#include <string>

#include "tools/play/screen/picture.h"
#include "tools/play/session.h"

namespace pentad::play {

/// What is on the screen besides the game.
struct ViewState {
    Cell cursor = Cell(0, 0);
    std::string typed{};
    std::string news{};
    std::optional<Thought> thought{};
    bool shows_thinking = true;
    bool shows_help = false;
    bool is_thinking = false;
    /// Set while a review is under way.
    std::optional<int> review_percent{};
    /// The latest review's summary, and how many of its lines are above the screen.
    std::string review{};
    int scroll = 0;
    bool shows_review = false;
};

/// Lays the screen out. It touches no terminal.
[[nodiscard]] Picture draw(const Session& session, const ViewState& view, const Display& display);

}  // namespace pentad::play
