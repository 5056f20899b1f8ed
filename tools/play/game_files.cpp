#include "tools/play/game_files.h"

#include <cstdlib>
#include <stdexcept>

#include <fmt/core.h>

#include "protocol/files/file.h"
#include "protocol/files/game_file.h"

namespace pentad::play {
namespace {

namespace fs = std::filesystem;

/// As a shell would take it: a file dragged to the terminal has quotes, and ~ is the home folder.
fs::path typed_path(std::string_view text) {
    if (text.size() > 1 && text.find_first_of("'\"") == 0 && text.back() == text.front()) {
        text = text.substr(1, text.size() - 2);
    }
    const char* const home = std::getenv("HOME");
    if (text.starts_with("~/") && home != nullptr) return home + std::string(text.substr(1));
    return text;
}

fs::path unused_file_name() {
    for (int number = 1;; ++number) {
        fs::path path = fmt::format("game-{}.sgf", number);
        if (!fs::exists(path)) return path;
    }
}

}  // namespace

fs::path source_to_load(std::string_view text) {
    if (text.empty()) throw std::invalid_argument("name a file, as in: load game-1.sgf");
    const fs::path typed = typed_path(text);
    const fs::path as_saved = typed.string() + ".sgf";
    std::error_code ignored;
    return !fs::is_regular_file(typed, ignored) && fs::exists(as_saved, ignored) ? as_saved : typed;
}

fs::path GameFiles::target_for(std::string_view text) const {
    fs::path path = typed_path(text);
    if (path.empty()) path = latest();
    if (path.empty()) path = unused_file_name();
    if (fs::is_directory(path)) path /= "game.sgf";
    if (!format_of(path)) path += ".sgf";
    return path;
}

bool GameFiles::needs_consent(const fs::path& target) const {
    return fs::exists(target) && target != saved_;
}

std::string GameFiles::save(const GameRecord& game, const fs::path& target) {
    const GameFormat format = format_of(target).value_or(GameFormat::sgf);
    if (format != GameFormat::sgf && game.position.stones().empty()) {
        throw std::invalid_argument("there are no moves to save yet");
    }
    const FormatLoss loss = loss_in_format(game, format, Position());
    write_file(target, format_game(game, format), IfExists::replace);
    saved_ = target;
    return fmt::format("Saved {}.{}", target.string(),
                       loss.size || loss.rule || loss.result
                           ? " Only .sgf always keeps the size, the rule and the result."
                           : "");
}

}  // namespace pentad::play
