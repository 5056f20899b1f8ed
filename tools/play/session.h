#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "tools/play/autosave.h"
#include "tools/play/game.h"
#include "tools/play/game_files.h"
#include "tools/play/review_order.h"
#include "tools/play/thinker.h"

namespace pentad::play {

struct SessionOptions {
    GameSetup setup{};
    Strength strength{};
    /// Empty for a new one each game.
    std::optional<std::uint64_t> seed{};
    // What was asked for holds for a loaded or resumed game too, whatever its file says.
    bool keeps_seats = false;
    bool keeps_level = false;
    bool keeps_time = false;
    std::filesystem::path autosave_folder{};
    /// Empty for the current folder.
    std::filesystem::path review_folder{};
    /// Takes the place of a review's usual time.
    std::optional<std::uint64_t> review_nodes{};
};

/// Everything that both modes do: it takes the lines that a person types and the engine's answers,
/// and says what happened. It never waits, so the caller decides on which thread the engine thinks.
class Session {
public:
    explicit Session(SessionOptions options);

    // These two throw an exception whose message is for the user.
    std::string load(std::string_view source);
    /// Returns a line for each damaged file that it passed over.
    std::string resume();

    /// Runs a move or a command. A refusal is one line, and changes nothing.
    std::string execute(std::string_view line);

    /// What the engine should work on now, if anything.
    [[nodiscard]] std::optional<Question> question() const;
    /// Takes the answer to that question.
    std::string accept(const Answer& answer);

    /// The review that the last command asked for, if any. It is given once.
    [[nodiscard]] std::optional<ReviewOrder> take_review_order() {
        return std::exchange(review_order_, std::nullopt);
    }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Strength& strength() const { return options_.strength; }
    /// Grows whenever the game or the level changes, which makes an earlier question stale.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] std::optional<Cell> hinted_cell() const { return hinted_cell_; }
    [[nodiscard]] bool awaits_confirmation() const { return file_to_replace_.has_value(); }
    [[nodiscard]] std::string prompt() const;
    [[nodiscard]] std::string name_of_player(Seat seat) const;
    [[nodiscard]] bool has_quit() const { return has_quit_; }
    /// How to come back, if an unfinished game was saved. Otherwise empty.
    [[nodiscard]] std::string farewell() const;

private:
    std::string dispatch(std::string_view line);
    std::string play_move(std::string_view text);
    std::string ask_for_hint();
    std::string ask_for_review();
    std::string change_level(std::string_view text);
    std::string start_new(std::string_view words);
    std::string resign();
    std::string save(std::string_view text);

    void require_persons_turn() const;
    void begin(Game game);
    void open(GameRecord record);
    void note_persons_step(std::size_t step);
    /// Saves the game after a change, and adds its result to the news if it has ended.
    std::string changed(std::string news);
    [[nodiscard]] bool is_as_loaded() const;
    [[nodiscard]] GameRecord current_record() const;
    [[nodiscard]] GameRecord record() const;

    SessionOptions options_;
    Game game_;
    std::uint64_t seed_ = 0;
    int revision_ = 0;
    bool wants_hint_ = false;
    std::optional<Cell> hinted_cell_;
    std::optional<ReviewOrder> review_order_;
    bool has_quit_ = false;

    Autosave autosave_;
    bool is_autosaved_ = false;
    bool has_warned_of_autosave_ = false;
    /// The steps before the person's earliest. A game is autosaved only while it has more.
    std::optional<std::size_t> steps_given_;
    /// The game as it was loaded, for its names and comments.
    std::optional<GameRecord> loaded_;
    GameFiles files_;
    std::optional<std::filesystem::path> file_to_replace_;
};

}  // namespace pentad::play
