#pragma once

#include "protocol/files/game_record.h"
#include "tools/play/game.h"
#include "tools/play/thinker.h"

namespace pentad::play {

// Private SGF properties hold what it takes to go on with a game: who sat where, the level, and the
// choices of Swap2.

[[nodiscard]] GameRecord record_of(const Game& game, const Strength& strength);

/// Adds the names and notes of the game from which `record` went on, as far as their moves agree.
void inherit(GameRecord& record, const GameRecord& origin);

/// Whether `record_of` made it, and not another program.
[[nodiscard]] bool is_own(const GameRecord& record);

[[nodiscard]] std::optional<Seat> engine_seat_in(const GameRecord& record,
                                                 std::optional<Seat> otherwise);

/// Replays a record, so that every move can be undone. Throws std::invalid_argument if it goes on
/// after its end.
[[nodiscard]] Game game_in(const GameRecord& record, std::optional<Seat> engine_seat);

[[nodiscard]] Strength strength_in(const GameRecord& record, Strength otherwise);

}  // namespace pentad::play
