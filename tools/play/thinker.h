#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "engine/level.h"
#include "tools/play/game.h"

namespace pentad::play {

struct Strength {
    Level level{2};
    /// For a move at full strength. The other levels count nodes.
    Milliseconds time{1000};
};

/// What the engine is asked to do. It is a copy, so that another thread can work on it.
struct Question {
    GameState state;
    Strength strength;
    std::uint64_t seed;
    /// Advice for a person, rather than the engine's own turn.
    bool is_hint;
};

/// What the engine makes of a position.
struct Thought {
    Position position;
    Report report;
};

struct Answer {
    std::optional<Choice> choice{};
    /// To be placed after the choice, if there is one.
    std::vector<Cell> stones{};
    /// For a hint, about the position asked. Otherwise the latest.
    std::optional<Thought> thought{};
};

/// Pentad as an opponent and as an adviser.
class Thinker {
public:
    using Listener = std::function<void(const Thought&)>;

    /// `listener` is called on this thread while a search goes on.
    [[nodiscard]] Answer answer(const Question& question, const Listener& listener = {},
                                const std::stop_token& stop = {});

private:
    Answer answer_offer(const Question& question, const std::stop_token& stop);

    Engine engine_;
};

}  // namespace pentad::play
