#include "tools/play/saved_game.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "protocol/text.h"

namespace pentad::play {
namespace {

constexpr const char* engine_seat_property = "PENTADSEAT";
constexpr const char* level_property = "PENTADLEVEL";
constexpr const char* time_property = "PENTADTIME";
constexpr const char* opening_property = "PENTADOPENING";
constexpr std::string_view engine_name = "Pentad level ";
constexpr std::string_view person_name = "Player";

std::string_view property_of(const GameRecord& record, const char* name) {
    const auto found = record.properties.find(name);
    return found == record.properties.end() ? std::string_view() : found->second;
}

std::string_view seat_text(std::optional<Seat> seat) {
    if (!seat) return "none";
    return seat == Seat::first ? "first" : "second";
}

/// The names that `record_of` makes up follow the seats and the level.
bool is_given(std::string_view name) {
    return !name.empty() && name != person_name && !name.starts_with(engine_name);
}

}  // namespace

GameRecord record_of(const Game& game, const Strength& strength) {
    const GameState& state = game.state();
    const std::optional<Seat> engine_seat = game.setup().engine_seat;
    GameRecord record{.position = state.position, .outcome = state.outcome, .reason = state.reason};
    record.properties[engine_seat_property] = seat_text(engine_seat);
    if (engine_seat) {
        record.black = fmt::format("{}{}", engine_name, strength.level.number());
        record.white = person_name;
        if (engine_seat != state.black_seat) std::swap(record.black, record.white);
        record.properties[level_property] = std::to_string(strength.level.number());
        record.properties[time_property] = std::to_string(strength.time.count());
    }
    if (game.setup().swap2) {
        std::string& opening = record.properties[opening_property] = "swap2";
        for (const Choice choice : state.choices) opening += fmt::format(" {}", name_of(choice));
    }
    return record;
}

void inherit(GameRecord& record, const GameRecord& origin) {
    if (is_given(origin.black)) record.black = origin.black;
    if (is_given(origin.white)) record.white = origin.white;
    record.event = origin.event;
    for (const auto& [name, value] : origin.properties) {
        if (!name.starts_with("PENTAD")) record.properties.emplace(name, value);
    }
    const std::span<const Stone> stones = record.position.stones();
    const auto shared = static_cast<std::size_t>(
        std::ranges::mismatch(stones, origin.position.stones()).in1 - stones.begin());
    record.opening_length = std::min(origin.opening_length, shared);
    record.notes = origin.notes;
    record.notes.resize(shared);
}

bool is_own(const GameRecord& record) {
    return record.properties.contains(engine_seat_property);
}

std::optional<Seat> engine_seat_in(const GameRecord& record, std::optional<Seat> otherwise) {
    for (const std::optional<Seat> seat : {std::optional(Seat::first), {Seat::second}, {}}) {
        if (property_of(record, engine_seat_property) == seat_text(seat)) return seat;
    }
    return otherwise;
}

Game game_in(const GameRecord& record, std::optional<Seat> engine_seat) {
    require_one_game(record.position, "--rule or new");
    const std::vector<std::string_view> opening = split(property_of(record, opening_property));
    Game game({.size = record.position.size(),
               .rule = record.position.rule(),
               .engine_seat = engine_seat,
               .swap2 = !opening.empty()});
    std::size_t next_choice = 1;
    for (const Stone stone : record.position.stones()) {
        game.place(stone.cell);
        if (game.state().awaits_choice() && next_choice < opening.size()) {
            game.choose(parse_choice(opening[next_choice++]).value_or(Choice::white));
        }
    }
    if (record.outcome && !game.is_over()) game.decide(*record.outcome, record.reason);
    return game;
}

Strength strength_in(const GameRecord& record, Strength otherwise) {
    if (const auto level = parse_number<int>(property_of(record, level_property))) {
        otherwise.level = Level(*level);
    }
    if (const auto time = parse_number<std::uint32_t>(property_of(record, time_property))) {
        otherwise.time = Milliseconds(*time);
    }
    return otherwise;
}

}  // namespace pentad::play
