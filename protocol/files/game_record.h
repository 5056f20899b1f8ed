#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/position.h"
#include "engine/search/limits.h"

namespace pentad {

struct MoveNote {
    std::optional<Milliseconds> time{};
    std::string comment{};

    bool operator==(const MoveNote&) const = default;
};

/// What only Piskvork's own dialect of .psq holds.
struct PiskvorkDetails {
    /// Black's and white's time levels. A person has 0.
    std::array<int, 2> levels{};
    /// How the game ended. The default is for one that was saved by hand.
    int code = -1;
};

/// A game as files hold it, in any format. Its texts keep the bytes of the file that they came
/// from, whatever their encoding.
struct GameRecord {
    /// After the last move. The colours alternate, black first.
    Position position{};
    /// How many of the first stones were given, not chosen by the players.
    std::size_t opening_length = 0;
    /// By stone. Stones past its end have no note.
    std::vector<MoveNote> notes{};
    /// The recorded result, which the board does not show after a forfeit or a resignation.
    std::optional<Outcome> outcome{};
    std::string reason{};
    std::string black{};
    std::string white{};
    std::string event{};
    /// The other properties of an SGF game's first node, such as GN and DT.
    std::map<std::string, std::string> properties{};
    std::optional<PiskvorkDetails> piskvork{};
    /// Whether the file had side lines, of which the record holds none.
    bool had_variations = false;
};

inline constexpr std::string_view resignation = "resignation";

/// Readers hand over each game as they finish it, so that a long file needs little memory.
using GameVisitor = std::function<void(GameRecord)>;

/// The rule that a text such as "Renju" or "Standard1" names, if any.
[[nodiscard]] std::optional<Rule> rule_named_in(std::string_view text);

/// Throws std::invalid_argument if moves follow the end of the game. The likely cause is a wrong
/// rule, and the message says to name the right one with `remedy`.
void require_one_game(const Position& game, std::string_view remedy);

/// As SGF's DT has it, in UTC.
[[nodiscard]] std::string date_text(std::chrono::system_clock::time_point date);

}  // namespace pentad
