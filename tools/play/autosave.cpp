#include "tools/play/autosave.h"

#include <algorithm>
#include <cstdlib>
#include <random>

#include <fmt/core.h>

#include "protocol/files/file.h"
#include "protocol/files/game_file.h"

namespace pentad::play {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view file_prefix = "autosave-";

/// Our own files, the latest first.
std::vector<fs::path> saved_files(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const fs::path& path = entry.path();
        if (path.filename().string().starts_with(file_prefix) && path.extension() == ".sgf") {
            dated.emplace_back(entry.last_write_time(ignored), path);
        }
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<fs::path> files;
    files.reserve(dated.size());
    for (const auto& [time, path] : dated) files.push_back(path);
    return files;
}

std::string new_file_name() {
    std::string date = date_text(std::chrono::system_clock::now());
    std::erase_if(date, [](char c) { return c == '.' || c == ':'; });
    std::ranges::replace(date, ' ', '-');
    return fmt::format("{}{}-{:08x}.sgf", file_prefix, date, std::random_device()());
}

}  // namespace

fs::path Autosave::default_folder() {
    constexpr std::array<std::pair<const char*, const char*>, 3> places{
        {{"XDG_STATE_HOME", "pentad"},
         {"LOCALAPPDATA", "Pentad"},
         {"HOME", ".local/state/pentad"}}};
    for (const auto& [variable, folder] : places) {
        const char* const base = std::getenv(variable);
        if (base != nullptr && *base != '\0') return fs::path(base) / folder;
    }
    return ".pentad";
}

void Autosave::save(const GameRecord& game) {
    if (file_.empty()) {
        std::error_code ignored;  // Writing fails with the same cause.
        fs::create_directories(folder_, ignored);
        const std::vector<fs::path> files = saved_files(folder_);
        for (std::size_t i = kept_games - 1; i < files.size(); ++i) fs::remove(files[i], ignored);
        file_ = folder_ / new_file_name();
    }
    write_file(file_, format_game(game, GameFormat::sgf), IfExists::replace);
}

void Autosave::discard() {
    std::error_code ignored;
    if (!file_.empty()) fs::remove(file_, ignored);
    file_.clear();
}

std::string Autosave::resume(const GameVisitor& open) {
    std::string warnings;
    for (const fs::path& file : saved_files(folder_)) {
        try {
            GameRecord game;
            parse_games(
                read_file(file, max_game_file_bytes), Position(),
                [&](GameRecord read) { game = std::move(read); }, GameFormat::sgf);
            if (game.outcome || game.position.stones().empty()) continue;
            open(std::move(game));
            file_ = file;
            return warnings;
        } catch (const std::exception& error) {
            warnings += fmt::format("Skipped {}: {}.\n", file.filename().string(), error.what());
        }
    }
    if (!warnings.empty()) warnings.pop_back();
    throw std::runtime_error(fmt::format("there is no unfinished game to resume in '{}'{}{}",
                                         folder_.string(), warnings.empty() ? "" : "\n", warnings));
}

}  // namespace pentad::play
