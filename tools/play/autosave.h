#pragma once

#include <cstddef>
#include <filesystem>

#include "protocol/files/game_record.h"

namespace pentad::play {

/// Keeps each game in a file of its own, so that neither a new game nor a second terminal can
/// overwrite one.
class Autosave {
public:
    static constexpr std::size_t kept_games = 200;

    explicit Autosave(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Where the system wants a program's state.
    [[nodiscard]] static std::filesystem::path default_folder();

    /// The next save begins another file.
    void start_game() { file_.clear(); }
    /// Throws std::runtime_error, naming the cause.
    void save(const GameRecord& game);
    /// The unfinished game that was saved last, whose file the next save replaces. Throws
    /// std::runtime_error if there is none.
    [[nodiscard]] GameRecord resume();

private:
    std::filesystem::path folder_;
    std::filesystem::path file_;
};

}  // namespace pentad::play
