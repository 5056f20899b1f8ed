#include "protocol/files/psq.h"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/files/move_string.h"
#include "protocol/files/text_lines.h"
#include "protocol/text.h"

namespace pentad {
namespace {

constexpr std::string_view signature = "piskvorky";
constexpr std::string_view separators = ",; \t";
constexpr int timeout_code = 15;
constexpr int error_code = -2;
constexpr int judge_level = 11;

/// Empty unless every field is a number.
std::vector<int> numbers_in(std::string_view line, std::string_view between) {
    std::vector<int> numbers;
    for (const std::string_view field : split(line, between)) {
        const auto number = parse_number<int>(field);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

/// True of a damaged move too, so that none is taken for a name.
bool looks_like_move(std::string_view line) {
    constexpr std::string_view between = ",;\t";
    const std::size_t end = line.find_first_of(between);
    if (end == std::string_view::npos) return numbers_in(line, separators).size() > 1;
    const std::vector<std::string_view> fields = split(line, between);
    return parse_number<int>(trim(line.substr(0, end))) ||
           (fields.size() > 2 && parse_number<int>(trim(fields.back())));
}

/// The result of a game that somebody won. Short of a five, the side to move has forfeited.
Outcome decisive_outcome(const Position& position) {
    const std::optional<Outcome> outcome = position.outcome();
    return outcome && outcome != Outcome::draw ? *outcome
                                               : win_for(opponent(position.side_to_move()));
}

/// The judge counts from whoever moved first after the opening.
int judge_result(Outcome outcome, std::size_t opening_length) {
    if (outcome == Outcome::draw) return 0;
    return outcome == win_for(both_colors[opening_length % 2]) ? 1 : 2;
}

/// Takes the lines of one game.
class GameReader {
public:
    GameReader(std::string_view header, Rule rule) {
        const std::vector<int> numbers = numbers_in(header.substr(signature.size()), "xX:,; \t");
        if (numbers.size() != 5) reject_header(header);
        game_.position = Position({numbers[0], numbers[1]}, rule);
        game_.piskvork = {.levels = {numbers[2], numbers[3]}};
        is_black_second_ = numbers[4] == 1;
    }

    [[noreturn]] static void reject_header(std::string_view line) {
        throw std::invalid_argument(fmt::format(
            "expected a header such as 'Piskvorky 15x15, 0:0, 0', not '{}'", excerpt(line)));
    }

    void read(std::string_view line, int number) {
        constexpr std::size_t league_line = 3;
        const bool is_move = looks_like_move(line);
        if (tail_.empty() && is_move) {
            last_move_ = {line, number};
            return read_move(line);
        }
        if (tail_.size() > league_line || (is_move && tail_.size() != league_line)) {
            reject(tail_.front(), "a move such as 8,8,0");
        }
        tail_.push_back({line, number});
    }

    GameRecord finish() && {
        require_whole();
        std::span<const Line> tail = tail_;
        if (tail.size() >= 2) {
            game_.black = tail[0].text;
            game_.white = tail[1].text;
            tail = tail.subspan(2);
        }
        PiskvorkDetails& details = *game_.piskvork;
        if (is_black_second_) {
            std::swap(game_.black, game_.white);
            std::swap(details.levels[0], details.levels[1]);
        }
        if (!tail.empty()) {
            const auto code = parse_number<int>(tail[0].text);
            if (!code) reject(tail[0], "a move such as 8,8,0 or a code such as -1");
            details.code = *code;
        }
        if (tail.size() == 2) {
            read_league(tail[1]);
        } else if (details.code == timeout_code || details.code == error_code) {
            game_.outcome = decisive_outcome(game_.position);
            game_.reason = details.code == timeout_code ? "time" : "forfeit";
        } else {
            game_.outcome = game_.position.outcome();
        }
        return std::move(game_);
    }

private:
    struct Line {
        std::string_view text;
        int number;
    };

    [[noreturn]] static void reject(Line line, std::string_view expected) {
        throw LineError(line.number,
                        fmt::format("expected {}, not '{}'", expected, excerpt(line.text)));
    }

    /// A game may end after any move, but not within one, nor between the names and the code.
    void require_whole() const {
        const std::vector<MoveNote>& notes = game_.notes;
        if (tail_.empty() && notes.size() > 1 && notes.front().time && !notes.back().time) {
            reject(last_move_, "a whole move such as 8,8,0");
        }
        // Only tournaments have a positive code, and they name the players.
        if (tail_.size() == 1 && parse_number<int>(tail_[0].text).value_or(0) > 0) {
            reject(tail_[0], "a whole move such as 8,8,0");
        }
        if (tail_.size() == 2) reject(tail_[0], "a move such as 8,8,0, or two names and a code");
    }

    void read_move(std::string_view line) {
        const std::vector<int> numbers = numbers_in(line, separators);
        if (numbers.size() != 3 && (numbers.size() != 2 || line.ends_with(','))) {
            throw std::invalid_argument(
                fmt::format("expected a move such as 8,8,0, not '{}'", excerpt(line)));
        }
        play_checked(game_.position, std::max(numbers[0], 0) - 1, std::max(numbers[1], 0) - 1,
                     fmt::format("{},{}", numbers[0], numbers[1]));
        MoveNote& note = game_.notes.emplace_back();
        if (numbers.size() == 3) note.time = Milliseconds(numbers[2]);
    }

    void read_league(Line line) {
        const std::size_t comma = line.text.find_first_of(",;\t");
        const int result = parse_number<int>(trim(line.text.substr(0, comma))).value_or(-1);
        if (comma == std::string_view::npos || result < 0 || result > 2) {
            reject(line, "a result and a league such as 1,Renju");
        }
        game_.piskvork.reset();
        game_.event = trim(line.text.substr(comma + 1));
        Position& position = game_.position;
        position.set_rule(rule_named_in(game_.event).value_or(position.rule()));
        const Outcome outcome = result == 0 ? Outcome::draw : decisive_outcome(position);
        game_.outcome = outcome;
        if (!position.outcome()) game_.reason = result == 0 ? "move limit" : "forfeit";

        // The opening's stones took no time. Neither may the next one, which the result shows.
        std::size_t& length = game_.opening_length;
        while (length < game_.notes.size() && game_.notes[length].time == Milliseconds(0)) ++length;
        if (length == game_.notes.size()) length = std::min<std::size_t>(length, 1);
        if (length > 0 && judge_result(outcome, length) != result) --length;
        std::fill_n(game_.notes.begin(), length, MoveNote{});
    }

    GameRecord game_;
    bool is_black_second_ = false;
    Line last_move_{};
    /// The lines after the moves, whose meaning depends on how many there are.
    std::vector<Line> tail_;
};

std::string one_line(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](char c) { return c >= '\0' && c < ' '; }, ' ');
    return std::string(words_of_line(line));
}

/// A name that could be read as another kind of line is quoted.
std::string name_line(std::string_view name, Color color) {
    const std::string line = one_line(name);
    if (line.empty()) return fmt::format("{}\n", name_of(color));
    return looks_like_move(line) || starts_as_psq(line) ? '"' + line + "\"\n" : line + '\n';
}

std::string league_of(const GameRecord& game) {
    const Rule rule = game.position.rule();
    return rule_named_in(game.event) == rule ? one_line(game.event) : std::string(name_of(rule));
}

}  // namespace

bool starts_as_psq(std::string_view text) {
    const std::string start = lower_case(text.substr(0, signature.size() + 1));
    return start.starts_with(signature) && (start.back() == ' ' || start.back() == '\t');
}

void parse_psq(std::string_view text, Rule rule, const GameVisitor& visit) {
    std::optional<GameReader> reader;
    for_each_line_of(text, [&](std::string_view line, int number) {
        if (starts_as_psq(line)) {
            if (reader) visit(std::move(*reader).finish());
            reader.emplace(line, rule);
        } else if (reader) {
            reader->read(line, number);
        } else {
            GameReader::reject_header(line);
        }
    });
    if (reader) visit(std::move(*reader).finish());
}

std::string format_psq(const GameRecord& game) {
    const Position& position = game.position;
    // Without a five, the dialect cannot say that the side to move won.
    const bool is_judged = !game.piskvork && (game.outcome == Outcome::draw ||
                                              game.outcome == decisive_outcome(position));
    PiskvorkDetails details = game.piskvork.value_or(PiskvorkDetails{});
    if (is_judged) details.levels = {judge_level, judge_level};

    std::string text = fmt::format("Piskvorky {}x{}, {}:{}, 0\n", position.size().width,
                                   position.size().height, details.levels[0], details.levels[1]);
    for (std::size_t i = 0; i < position.stones().size(); ++i) {
        const Cell cell = position.stones()[i].cell;
        const auto time = i < game.notes.size() ? game.notes[i].time : std::nullopt;
        text += fmt::format("{},{},{}\n", cell.x() + 1, cell.y() + 1, time ? time->count() : 0);
    }
    if (is_judged || details.code > 0 || !game.black.empty() || !game.white.empty()) {
        text += name_line(game.black, Color::black) + name_line(game.white, Color::white);
    }
    text += fmt::format("{}\n", details.code);
    if (is_judged) {
        text += fmt::format("{},{}\n", judge_result(*game.outcome, game.opening_length),
                            league_of(game));
    }
    return text;
}

}  // namespace pentad
