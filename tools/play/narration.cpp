#include "tools/play/narration.h"

#include <array>

#include <fmt/core.h>

#include "protocol/files/game_record.h"
#include "protocol/text.h"
#include "tools/explain/reasons.h"
#include "tools/explain/shapes.h"
#include "tools/explain/wording.h"

namespace pentad::play {
namespace {

std::string_view goal_text(Rule rule) {
    constexpr std::array<std::string_view, all_rules.size()> goals{
        "Five or more in a row win.", "Exactly five in a row win.",
        "Five in a row win, but black may not make six, two fours or two open threes (#).",
        "Exactly five in a row win, unless both ends are blocked.",
        "Five in a row win unless both ends are blocked, and six always win."};
    return goals[static_cast<std::size_t>(rule)];
}

std::string players_text(const Game& game, Level level) {
    const std::optional<Seat> engine_seat = game.setup().engine_seat;
    if (!engine_seat) return "Two people play.";
    const GameState& state = game.state();
    const std::string_view side = state.awaits_offer() || state.awaits_choice()
                                      ? "Swap2"
                                      : name_of(state.color_of(other(*engine_seat)));
    return fmt::format("You play {} against level {} of {}.", side, level.number(), Level::highest);
}

}  // namespace

std::string status_text(const Game& game, const Strength& strength) {
    if (game.is_over()) return result_text(game.state());
    const GameSetup& setup = game.setup();
    return fmt::format("{}, {}x{}. {} {}", capitalized(name_of(setup.rule)), setup.size.width,
                       setup.size.height, goal_text(setup.rule),
                       players_text(game, strength.level));
}

std::string turn_text(const Game& game) {
    const GameState& state = game.state();
    if (game.is_over()) return "Type review, new, undo, save or quit";
    const bool is_alone = game.setup().engine_seat.has_value();
    const std::string_view color = name_of(state.position.side_to_move());
    if (state.phase == Phase::moves)
        return is_alone ? "Your move" : capitalized(color) + " to move";

    std::string task = state.phase == Phase::first_choice
                           ? "choose black, white or add (two stones)"
                           : "choose black or white";
    if (state.awaits_offer()) {
        task = fmt::format("place a {} stone, {} to go", color, state.stones_to_offer());
    }
    if (is_alone) return capitalized(task);
    return fmt::format("Player {}, {}", state.seat_to_act() == Seat::first ? 1 : 2, task);
}

std::string result_text(const GameState& state) {
    const Position& position = state.position;
    const std::string reason = state.reason.empty() ? "" : " (" + excerpt(state.reason) + ')';
    if (state.outcome == Outcome::draw) {
        return position.is_full() ? "The board is full: a draw." : "A draw" + reason + '.';
    }
    const Color winner = state.outcome == Outcome::black_wins ? Color::black : Color::white;
    const std::string wins = capitalized(name_of(winner)) + " wins";
    if (state.reason == resignation) return wins + " by resignation.";
    if (!position.outcome()) return wins + reason + '.';
    const Stone last = position.stones().back();
    if (!position.wins(last)) return wins + ": black's last move is forbidden.";
    return wins + " with " + shape_text(shapes_with(position, last).front(), position.size()) + '.';
}

std::string answer_text(const Answer& answer, BoardSize size) {
    const std::string stones = names_of(answer.stones, size);
    if (answer.stones.size() == 1) return fmt::format("Pentad plays {}.", stones);
    if (answer.stones.empty()) return fmt::format("Pentad takes {}.", name_of(*answer.choice));
    return fmt::format("Pentad {} {}. White moves next.", answer.choice ? "adds" : "opens with",
                       stones);
}

std::string hint_text(const Answer& answer, const GameState& state) {
    const std::string stones = names_of(answer.stones, state.position.size());
    if (answer.thought) {
        return fmt::format("Hint: {} {}.", stones,
                           reason_for(state.position, answer.thought->report));
    }
    if (answer.stones.empty()) {
        return fmt::format("Hint: take {}, whose chances are better.", name_of(*answer.choice));
    }
    return fmt::format("Hint: {} {}, which gives both colours about the same chances.",
                       answer.choice ? "add" : "place", stones);
}

std::string help_text(BoardSize size) {
    return fmt::format(
        "{:<11}play there\n"
        "hint       a good move, and why\n"
        "undo, redo take a turn back, replay it\n"
        "level N    1 (beginner) to 10 (full)\n"
        "save PATH  as .sgf, .psq or .pos\n"
        "load PATH  open a game\n"
        "new        start again; may be followed\n"
        "           by black, white or two, a\n"
        "           size, a rule, swap2, noswap\n"
        "resign     give this game up\n"
        "review     find the game's mistakes\n"
        "quit       leave; --resume continues",
        cell_name(size.centre(), size));
}

}  // namespace pentad::play
