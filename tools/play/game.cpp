#include "tools/play/game.h"

#include <array>
#include <stdexcept>

namespace pentad::play {
namespace {

void apply(Choice choice, GameState& state) {
    const Seat chooser = state.seat_to_act();
    state.choices.push_back(choice);
    state.phase = choice == Choice::add ? Phase::second_offer : Phase::moves;
    if (choice != Choice::add)
        state.black_seat = choice == Choice::black ? chooser : other(chooser);
}

}  // namespace

std::string_view name_of(Choice choice) {
    constexpr std::array names{"black", "white", "add"};
    return names[static_cast<std::size_t>(choice)];
}

std::optional<Choice> parse_choice(std::string_view name) {
    for (const Choice choice : {Choice::black, Choice::white, Choice::add}) {
        if (name == name_of(choice)) return choice;
    }
    return std::nullopt;
}

int GameState::stones_to_offer() const {
    return (phase == Phase::first_offer ? 3 : 5) - static_cast<int>(position.stones().size());
}

Seat GameState::seat_to_act() const {
    if (phase == Phase::first_offer || phase == Phase::second_choice) return Seat::first;
    if (phase == Phase::first_choice || phase == Phase::second_offer) return Seat::second;
    return position.side_to_move() == Color::black ? black_seat : other(black_seat);
}

Game::Game(const GameSetup& setup) : setup_(setup) {
    history_.push_back({.position = Position(setup.size, setup.rule),
                        .phase = setup.swap2 ? Phase::first_offer : Phase::moves});
}

void Game::place(Cell cell) {
    require_unfinished();
    GameState next = state();
    if (next.awaits_choice()) apply(Choice::white, next);
    next.position.play(cell);
    next.outcome = next.position.outcome();
    if (next.outcome) {
        next.phase = Phase::over;
    } else if (next.awaits_offer() && next.stones_to_offer() == 0) {
        next.phase = next.phase == Phase::first_offer ? Phase::first_choice : Phase::second_choice;
    }
    advance(std::move(next));
}

void Game::choose(Choice choice) {
    if (!state().awaits_choice()) throw std::invalid_argument("there is no colour to choose now");
    if (choice == Choice::add && state().phase == Phase::second_choice) {
        throw std::invalid_argument("stones can be added only once; choose black or white");
    }
    GameState next = state();
    apply(choice, next);
    advance(std::move(next));
}

void Game::decide(Outcome outcome, std::string reason) {
    require_unfinished();
    GameState next = state();
    next.phase = Phase::over;
    next.outcome = outcome;
    next.reason = std::move(reason);
    advance(std::move(next));
}

void Game::undo() {
    for (std::size_t moment = now_; moment-- > 0;) {
        if (is_engines_turn_at(moment)) continue;
        now_ = moment;
        return;
    }
    throw std::invalid_argument("there is nothing to undo");
}

void Game::redo() {
    const std::size_t last = history_.size() - 1;
    if (now_ == last) throw std::invalid_argument("there is nothing to redo");
    do ++now_;
    while (now_ < last && is_engines_turn());
}

void Game::require_unfinished() const {
    if (is_over())
        throw std::invalid_argument("the game is over; type review, new, undo, save or quit");
}

bool Game::is_engines_turn_at(std::size_t moment) const {
    const GameState& then = history_[moment];
    return then.phase != Phase::over && then.seat_to_act() == setup_.engine_seat;
}

void Game::advance(GameState next) {
    history_.erase(history_.begin() + static_cast<std::ptrdiff_t>(++now_), history_.end());
    history_.push_back(std::move(next));
}

}  // namespace pentad::play
