#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/position.h"

namespace pentad::play {

/// The first seat places the first stone. That makes it black, unless Swap2 decides otherwise.
enum class Seat : std::uint8_t { first, second };

[[nodiscard]] constexpr Seat other(Seat seat) {
    return seat == Seat::first ? Seat::second : Seat::first;
}

/// What a player may answer to an offer in Swap2.
enum class Choice : std::uint8_t { black, white, add };

[[nodiscard]] std::string_view name_of(Choice choice);
[[nodiscard]] std::optional<Choice> parse_choice(std::string_view name);

/// What the game waits for. Only Swap2 has the first four.
enum class Phase : std::uint8_t {
    first_offer,
    first_choice,
    second_offer,
    second_choice,
    moves,
    over
};

struct GameSetup {
    BoardSize size{};
    Rule rule = Rule::freestyle;
    /// Empty when two people play.
    std::optional<Seat> engine_seat = Seat::second;
    bool swap2 = false;
};

/// One moment of a game.
struct GameState {
    Position position;
    Phase phase = Phase::moves;
    Seat black_seat = Seat::first;
    std::vector<Choice> choices{};
    std::optional<Outcome> outcome{};
    /// Why it is over, if the board does not show that.
    std::string reason{};

    [[nodiscard]] bool awaits_choice() const {
        return phase == Phase::first_choice || phase == Phase::second_choice;
    }
    [[nodiscard]] bool awaits_offer() const {
        return phase == Phase::first_offer || phase == Phase::second_offer;
    }
    /// How many more stones the offer needs.
    [[nodiscard]] int stones_to_offer() const;
    [[nodiscard]] Seat seat_to_act() const;
    [[nodiscard]] Color color_of(Seat seat) const {
        return seat == black_seat ? Color::black : Color::white;
    }
};

/// Whose turn it is, what they may do, and the way back. It knows no engine and no terminal.
class Game {
public:
    explicit Game(const GameSetup& setup = {});

    [[nodiscard]] const GameSetup& setup() const { return setup_; }
    [[nodiscard]] const GameState& state() const { return history_[now_]; }
    [[nodiscard]] const Position& position() const { return state().position; }
    [[nodiscard]] bool is_over() const { return state().phase == Phase::over; }
    [[nodiscard]] bool is_engines_turn() const { return is_engines_turn_at(now_); }

    // These throw std::invalid_argument with the reason, and then change nothing.

    /// Places the next stone on a free cell. In answer to an offer, that takes white.
    void place(Cell cell);
    void choose(Choice choice);
    /// Ends the game without a five.
    void decide(Outcome outcome, std::string reason);
    /// Goes back to a person's previous turn.
    void undo();
    /// Reverses `undo`, until something else is played.
    void redo();

    void require_unfinished() const;

private:
    [[nodiscard]] bool is_engines_turn_at(std::size_t moment) const;
    void advance(GameState next);

    GameSetup setup_;
    std::vector<GameState> history_;
    std::size_t now_ = 0;
};

}  // namespace pentad::play
