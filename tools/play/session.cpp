#include "tools/play/session.h"

#include <algorithm>
#include <cctype>
#include <random>
#include <utility>

#include <fmt/core.h>

#include "protocol/files/game_file.h"
#include "protocol/files/move_string.h"
#include "protocol/files/text_lines.h"
#include "tools/cli/options.h"
#include "tools/explain/shapes.h"
#include "tools/explain/wording.h"
#include "tools/play/narration.h"
#include "tools/play/saved_game.h"

namespace pentad::play {
namespace {

namespace fs = std::filesystem;

bool is_digit(char c) {
    return std::isdigit(static_cast<unsigned char>(c)) != 0;
}

/// Stones and Swap2 choices.
std::size_t steps_in(const Game& game) {
    return game.position().stones().size() + game.state().choices.size();
}

void apply_word(GameSetup& setup, std::string_view word) {
    if (word == "black" || word == "white") {
        setup.engine_seat = word == "black" ? Seat::second : Seat::first;
    } else if (word == "two") {
        setup.engine_seat.reset();
    } else if (word == "swap2" || word == "noswap") {
        setup.swap2 = word == "swap2";
    } else if (is_digit(word.front())) {
        setup.size = parse_board_size(word);
    } else if (const std::optional<Rule> rule = rule_named_in(word)) {
        setup.rule = *rule;
    } else {
        throw std::invalid_argument(fmt::format(
            "'{}' is not black, white, two, a size, a rule, swap2 or noswap", excerpt(word)));
    }
}

}  // namespace

Session::Session(SessionOptions options)
    : options_(std::move(options)), autosave_(options_.autosave_folder) {
    begin(Game(options_.setup));
}

std::string Session::load(std::string_view source) {
    const fs::path path = source_to_load(source);
    const GameSetup& setup = game_.setup();
    GameRecord record = read_game(path, Position(setup.size, setup.rule));
    std::string news =
        fmt::format("Loaded {}: {} moves{}.", path.string(), record.position.stones().size(),
                    record.had_variations ? ", without its variations" : "");
    std::error_code ignored;
    const bool is_own_file = is_own(record) && fs::is_regular_file(path, ignored);
    open(std::move(record));
    autosave_.start_game();
    if (is_own_file) files_.note_origin(path);
    return news;
}

std::string Session::resume() {
    std::string warnings = autosave_.resume([&](GameRecord record) { open(std::move(record)); });
    steps_given_ = 0;
    is_autosaved_ = true;
    return warnings;
}

std::string Session::execute(std::string_view line) {
    try {
        const std::optional<fs::path> path = std::exchange(file_to_replace_, std::nullopt);
        line = plain_text(line);  // A script may begin with a byte-order mark.
        if (!path) return dispatch(trim(line));
        const std::string reply = lower_case(trim(line));
        if (reply == "y" || reply == "yes") return files_.save(record(), *path);
        // Anything else is a no, and may be the next command of a script.
        const std::string news = reply == "n" || reply == "no" ? "" : execute(line);
        return news.empty() ? "Not saved." : "Not saved.\n" + news;
    } catch (const std::exception& error) {
        const std::string_view cause = error.what();
        const bool starts_with_a_word =
            cause.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == cause.find(' ');
        return (starts_with_a_word ? capitalized(cause) : std::string(cause)) + '.';
    }
}

std::string Session::dispatch(std::string_view line) {
    const std::string_view first_word = line.substr(0, line.find_first_of(whitespace));
    const std::string_view rest = trim(line.substr(first_word.size()));
    const std::string word = lower_case(first_word);
    if (word.empty()) return "";
    if (word == "save") return save(rest);
    if (word == "load") {
        const std::string news = load(rest);
        return news + '\n' + status_text(game_, strength());
    }
    if (word == "new") return start_new(rest);
    if (word == "level") return change_level(rest);
    if (!rest.empty()) return play_move(line);

    if (word == "hint") return ask_for_hint();
    if (word == "review") return ask_for_review();
    if (word == "resign") return resign();
    if (word == "help" || word == "?") return help_text(game_.setup().size);
    if (word == "quit" || word == "exit" || word == "q") {
        has_quit_ = true;
        return "";
    }
    if (word == "undo") {
        game_.undo();
    } else if (word == "redo") {
        game_.redo();
    } else if (const std::optional<Choice> choice = parse_choice(word)) {
        require_persons_turn();
        game_.choose(*choice);
        note_persons_step(steps_in(game_) - 1);
    } else {
        return play_move(line);
    }
    return changed("");
}

std::string Session::play_move(std::string_view text) {
    // "h 8" is a move, but "h1 2" is too doubtful to be taken for h12.
    std::string name = lower_case(text);
    if (name.size() > 1) name.erase(1, name.find_first_not_of(whitespace, 1) - 1);
    if (std::ranges::none_of(name, is_digit)) {
        throw std::invalid_argument(
            fmt::format("'{}' is not a move or a command; help lists them", excerpt(text)));
    }
    require_persons_turn();
    Position after = game_.position();
    play_named(after, name);
    const Stone stone = after.stones().back();
    if (const std::optional<Foul> foul = game_.position().foul(stone)) {
        throw std::invalid_argument(
            fmt::format("{} is forbidden: black may not make {}", name, description_of(*foul)));
    }
    const std::size_t step = steps_in(game_);
    game_.place(stone.cell);
    note_persons_step(step);
    return changed("");
}

std::string Session::ask_for_hint() {
    require_persons_turn();
    if (game_.state().awaits_offer() && !game_.position().stones().empty()) {
        return "Hint: keep it even, because your opponent will choose a colour.";
    }
    wants_hint_ = true;
    return "";
}

std::string Session::ask_for_review() {
    if (game_.position().stones().empty()) {
        throw std::invalid_argument("there are no moves to review yet");
    }
    const GameRecord game = record();
    review_order_ = {game,
                     {.time = usual_review_time(game), .nodes = options_.review_nodes},
                     ReviewFiles(options_.review_folder / review_stem(files_.latest().string()))};
    return "";
}

std::string Session::change_level(std::string_view text) {
    if (!text.empty()) {
        options_.strength.level = Level(parse_in_range(text, Level::lowest, Level::highest));
        ++revision_;
    }
    std::string news = fmt::format("Level {} of {}.", strength().level.number(), Level::highest);
    return is_autosaved_ && !game_.is_over() && !text.empty() ? changed(news) : news;
}

std::string Session::start_new(std::string_view words) {
    GameSetup setup = game_.setup();
    const std::string lower = lower_case(words);
    for (const std::string_view word : split(lower)) apply_word(setup, word);
    if (setup.engine_seat != game_.setup().engine_seat) {
        options_.setup.engine_seat = setup.engine_seat;
    }
    autosave_.start_game();
    begin(Game(setup));
    return status_text(game_, strength());
}

std::string Session::resign() {
    const GameState& state = game_.state();
    const std::optional<Seat> engine_seat = game_.setup().engine_seat;
    const Seat winner = engine_seat.value_or(other(state.seat_to_act()));
    game_.decide(win_for(state.color_of(winner)), std::string(resignation));
    return changed("");
}

std::string Session::save(std::string_view text) {
    const fs::path path = files_.target_for(text);
    if (!files_.needs_consent(path)) return files_.save(record(), path);
    file_to_replace_ = path;
    return fmt::format("{} already exists.", path.string());
}

std::optional<Question> Session::question() const {
    if (!game_.is_engines_turn() && !wants_hint_) return std::nullopt;
    return Question{game_.state(), strength(), seed_, wants_hint_};
}

std::string Session::accept(const Answer& answer) {
    if (std::exchange(wants_hint_, false)) {
        if (!answer.choice && !answer.stones.empty()) hinted_cell_ = answer.stones.front();
        return hint_text(answer, game_.state());
    }
    if (answer.choice) game_.choose(*answer.choice);
    for (const Cell cell : answer.stones) game_.place(cell);
    return changed(answer_text(answer, game_.setup().size));
}

std::string Session::prompt() const {
    return awaits_confirmation() ? "Replace it? (yes or no)" : turn_text(game_);
}

std::string Session::name_of_player(Seat seat) const {
    if (game_.is_over() && is_as_loaded()) {
        const std::string& name = seat == Seat::first ? loaded_->black : loaded_->white;
        return name.empty() ? capitalized(name_of(game_.state().color_of(seat))) : excerpt(name);
    }
    const std::optional<Seat> engine_seat = game_.setup().engine_seat;
    if (!engine_seat) return seat == Seat::first ? "Player 1" : "Player 2";
    return seat == engine_seat ? fmt::format("Pentad, level {}", strength().level.number()) : "You";
}

std::string Session::farewell() const {
    return is_autosaved_ && !game_.is_over() ? "'pentad play --resume' continues this game." : "";
}

void Session::require_persons_turn() const {
    game_.require_unfinished();
    if (game_.is_engines_turn()) throw std::invalid_argument("it is Pentad's turn");
}

void Session::begin(Game game) {
    game_ = std::move(game);
    seed_ = options_.seed ? *options_.seed : std::random_device()();
    ++revision_;
    wants_hint_ = false;
    hinted_cell_.reset();
    is_autosaved_ = false;
    steps_given_.reset();
    loaded_.reset();
    files_ = {};
}

void Session::open(GameRecord record) {
    std::optional<Seat> engine_seat = game_.setup().engine_seat;
    if (options_.keeps_seats) {
        engine_seat = options_.setup.engine_seat;
        // A colour was asked for, and Swap2 may have given it to the other seat.
        if (engine_seat && game_in(record, {}).state().black_seat == Seat::second) {
            engine_seat = other(*engine_seat);
        }
    } else {
        // Unless the file says, the person takes the side to move, so the position stays as saved.
        const bool is_blacks_turn = record.position.side_to_move() == Color::black;
        if (engine_seat) engine_seat = is_blacks_turn ? Seat::second : Seat::first;
        engine_seat = engine_seat_in(record, engine_seat);
    }
    const Strength saved = strength_in(record, strength());
    begin(game_in(record, engine_seat));
    if (!options_.keeps_level) options_.strength.level = saved.level;
    if (!options_.keeps_time) options_.strength.time = saved.time;
    loaded_ = std::move(record);
}

void Session::note_persons_step(std::size_t step) {
    steps_given_ = std::min(steps_given_.value_or(step), step);
}

std::string Session::changed(std::string news) {
    ++revision_;
    wants_hint_ = false;
    hinted_cell_.reset();
    if (game_.is_over()) {
        const GameState& state = game_.state();
        add_line(news, result_text(state));
        const std::optional<Seat> engine_seat = game_.setup().engine_seat;
        if (engine_seat && state.outcome != Outcome::draw) {
            const bool has_lost = state.outcome == win_for(state.color_of(*engine_seat));
            news += has_lost ? " Pentad wins." : " You win!";
        }
        if (!state.position.stones().empty()) add_line(news, "Type review to see the mistakes.");
    }
    if (!steps_given_ || steps_in(game_) <= *steps_given_) {
        autosave_.discard();
        is_autosaved_ = false;
        return news;
    }
    try {
        autosave_.save(current_record());
        is_autosaved_ = true;
    } catch (const std::runtime_error& error) {
        is_autosaved_ = false;
        if (!std::exchange(has_warned_of_autosave_, true)) {
            add_line(news, fmt::format("--resume will not find this game: {}.", error.what()));
        }
    }
    return news;
}

bool Session::is_as_loaded() const {
    return loaded_ && std::ranges::equal(loaded_->position.stones(), game_.position().stones()) &&
           loaded_->outcome == game_.state().outcome && !game_.setup().swap2;
}

GameRecord Session::current_record() const {
    GameRecord record = record_of(game_, strength());
    if (loaded_) inherit(record, *loaded_);
    return record;
}

GameRecord Session::record() const {
    if (loaded_ && is_as_loaded() && (game_.is_over() || !is_own(*loaded_))) return *loaded_;
    GameRecord record = current_record();
    record.properties.emplace("DT", date_text(std::chrono::system_clock::now()));
    return record;
}

}  // namespace pentad::play
