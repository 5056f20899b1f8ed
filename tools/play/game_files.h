#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include "protocol/files/game_record.h"

namespace pentad::play {

/// What a person means by `load TEXT`. The extension may be left out, as `save` allows.
[[nodiscard]] std::filesystem::path source_to_load(std::string_view text);

/// Where one game came from and where it is saved.
class GameFiles {
public:
    /// Notes a file that Pentad saved the game in, which a bare `save` then offers to replace.
    void note_origin(std::filesystem::path file) { origin_ = std::move(file); }
    /// Where the game was last saved, or else its origin. May be empty.
    [[nodiscard]] const std::filesystem::path& latest() const {
        return saved_.empty() ? origin_ : saved_;
    }

    /// What a person means by `save TEXT`.
    [[nodiscard]] std::filesystem::path target_for(std::string_view text) const;
    /// Whether saving there would replace anything but this game's last save.
    [[nodiscard]] bool needs_consent(const std::filesystem::path& target) const;
    /// Returns the news for the person.
    std::string save(const GameRecord& game, const std::filesystem::path& target);

private:
    std::filesystem::path origin_;
    std::filesystem::path saved_;
};

}  // namespace pentad::play
