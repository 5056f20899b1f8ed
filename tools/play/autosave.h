#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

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
    /// Removes this game's file, if it has one.
    void discard();
    /// Opens the unfinished game that was saved last, whose file the next save replaces. Passes
    /// over files that cannot be read or that `open` refuses, and returns a line for each. Throws
    /// std::runtime_error if no game is left.
    [[nodiscard]] std::string resume(const GameVisitor& open);

private:
    std::filesystem::path folder_;
    std::filesystem::path file_;
};

}  // namespace pentad::play
