#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/files/game_record.h"

namespace pentad {

// Games in any format. Every reader takes an `empty_board`, which gives the size and the rule of
// a game that does not state them, and throws std::invalid_argument with the line and the cause.

enum class GameFormat : std::uint8_t { sgf, psq, pos, offsets };

inline constexpr std::size_t max_game_file_bytes = std::size_t{256} << 20U;

/// Reads a format's name in any letter case. Throws std::invalid_argument, listing the names.
[[nodiscard]] GameFormat parse_game_format(std::string_view name);

/// The format that a file's extension stands for, in any letter case.
[[nodiscard]] std::optional<GameFormat> format_of(const std::filesystem::path& path);

/// Visits each game, of which there must be at least one. The text shows its format; `expected`
/// only picks the reader for a text that lacks the beginning of SGF or .psq.
void parse_games(std::string_view text, const Position& empty_board, const GameVisitor& visit,
                 std::optional<GameFormat> expected = {});

/// The same for what a user names: a file, one of its games as in "games.sgf#3", or else a move
/// string such as "h8i9". Errors name the file. Throws std::runtime_error if it cannot be read.
void read_games(const std::filesystem::path& source, const Position& empty_board,
                const GameVisitor& visit);

/// One game. A file of several needs its `number`, from 1, which may also end the source, as in
/// "games.sgf#3".
[[nodiscard]] GameRecord read_game(const std::filesystem::path& source, const Position& empty_board,
                                   std::optional<int> number = {});

/// Ends with a newline. Joined, such texts are a file of several games, except for Piskvork.
[[nodiscard]] std::string format_game(const GameRecord& game, GameFormat format);

struct FormatLoss {
    bool size = false;
    bool rule = false;
    /// Only for .psq, since the formats of bare moves never promise one.
    bool result = false;
};

/// What a game would lose if it were written in that format and read back on `empty_board`.
[[nodiscard]] FormatLoss loss_in_format(const GameRecord& game, GameFormat format,
                                        const Position& empty_board);

}  // namespace pentad
