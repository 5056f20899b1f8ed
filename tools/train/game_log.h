#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/position.h"
#include "engine/core/score.h"

namespace pentad {

// Self-play games, in a file that only grows. docs/training.md gives the format.

struct ScoredMove {
    Cell cell;
    /// The search's score, for the side that moves.
    std::int16_t score;

    bool operator==(const ScoredMove&) const = default;
};

struct LoggedGame {
    BoardSize size;
    Rule rule = Rule::freestyle;
    /// None for a branch, which is not played to its end.
    std::optional<Outcome> outcome = Outcome::draw;
    /// The stones that were given, black first.
    std::vector<Cell> opening;
    std::vector<ScoredMove> moves;

    bool operator==(const LoggedGame&) const = default;
};

struct GameLog {
    std::vector<LoggedGame> games;
    /// Where the whole games end. A writer that was killed may have left part of one after that.
    std::size_t whole_bytes = 0;
};

[[nodiscard]] std::string game_log_header();
[[nodiscard]] std::string encode_game(const LoggedGame& game);

/// Throws std::invalid_argument, naming the game and the cause, for anything but a cut-off end.
[[nodiscard]] GameLog parse_game_log(std::string_view bytes);

/// The same for a file, whose name it adds to the message.
[[nodiscard]] GameLog read_game_log(const std::filesystem::path& path);

/// Makes a file ready for more games: creates it, or trims its cut-off end. Returns how many
/// games it holds.
std::size_t open_game_log(const std::filesystem::path& path);

}  // namespace pentad
