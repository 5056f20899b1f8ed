#include "protocol/files/game_file.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include <fmt/core.h>

#include "protocol/files/file.h"
#include "protocol/files/move_string.h"
#include "protocol/files/opening_file.h"
#include "protocol/files/psq.h"
#include "protocol/files/sgf.h"
#include "protocol/files/text_lines.h"
#include "protocol/text.h"

namespace pentad {
namespace {

struct FormatNames {
    GameFormat format;
    std::string_view name;
    std::string_view extension;
};

constexpr std::array formats{FormatNames{GameFormat::sgf, "sgf", ".sgf"},
                             FormatNames{GameFormat::psq, "psq", ".psq"},
                             FormatNames{GameFormat::pos, "pos", ".pos"},
                             FormatNames{GameFormat::offsets, "offsets", ".txt"}};

bool starts_as_moves(std::string_view text) {
    text = without_move_number(trim(text));
    return text.size() >= 2 && std::isalpha(static_cast<unsigned char>(text[0])) != 0 &&
           std::isdigit(static_cast<unsigned char>(text[1])) != 0;
}

GameFormat detect_format(std::string_view bytes, std::optional<GameFormat> expected) {
    const std::string_view text = trim(plain_text(bytes));
    if (text.empty()) throw std::invalid_argument("there is no game in it");
    if (text.starts_with('(')) return GameFormat::sgf;
    if (starts_as_psq(text)) return GameFormat::psq;
    if (expected == GameFormat::sgf || expected == GameFormat::psq) return *expected;
    if (starts_as_moves(text)) return GameFormat::pos;
    if (text.find_first_of("+-0123456789") == 0) return GameFormat::offsets;
    const std::string_view start = text.substr(0, text.find_first_of("\r\n"));
    const auto line = static_cast<int>(1 + std::count(bytes.data(), text.data(), '\n'));
    throw LineError(line,
                    fmt::format("'{}' is not SGF, .psq, a move string or offsets", excerpt(start)));
}

/// For the formats that hold only moves, where the board shows the result.
GameRecord game_of(const Position& position) {
    return {.position = position, .outcome = position.outcome()};
}

/// A game a line, unless every line is a single move: then they are one game. A line that is
/// numbered past 1 goes on with the game before it.
void parse_move_lines(std::string_view text, const Position& empty_board,
                      const GameVisitor& visit) {
    bool is_column = true;
    for_each_line_of(text, [&](std::string_view line, int /*number*/) {
        if (!is_column) return;
        const std::vector<std::string_view> words = split(line, move_separators);
        is_column = words.size() == 1 && parse_cell_name(words.front(), empty_board.size());
    });
    Position position = empty_board;
    for_each_line_of(text, [&](std::string_view line, int /*number*/) {
        const bool goes_on = is_column || (without_move_number(line) != line &&
                                           parse_number<int>(line.substr(0, line.find('.'))) != 1);
        if (!goes_on && !position.stones().empty()) {
            visit(game_of(std::exchange(position, empty_board)));
        }
        play_move_string(position, line);
    });
    if (!position.stones().empty()) visit(game_of(position));
}

/// A long move string is too long for a file's name, which is no error here.
bool is_file(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool is_move_string(const std::string& source) {
    const auto is_path = [](std::string_view word) {
        return without_move_number(word).find_first_of("./\\") != std::string_view::npos;
    };
    return starts_as_moves(source) && std::ranges::none_of(split(source), is_path) &&
           !is_file(source);
}

/// Takes the number off a source such as "games.sgf#3".
std::optional<int> take_game_number(std::string& source) {
    const std::size_t mark = source.rfind('#');
    if (mark == std::string::npos || is_file(source)) return std::nullopt;
    const auto number = parse_number<int>(std::string_view(source).substr(mark + 1));
    if (number) source = std::string(trim(std::string_view(source).substr(0, mark)));
    return number;
}

void read_all_games(const std::string& source, const Position& empty_board,
                    const GameVisitor& visit) {
    if (is_move_string(source)) {
        Position position = empty_board;
        play_move_string(position, source);
        return visit(game_of(position));
    }
    parse_file(source, max_game_file_bytes, [&](std::string_view text) {
        parse_games(text, empty_board, visit, format_of(source));
    });
}

}  // namespace

GameFormat parse_game_format(std::string_view name) {
    const auto* const found = std::ranges::find(formats, lower_case(name), &FormatNames::name);
    if (found != formats.end()) return found->format;
    throw std::invalid_argument(
        fmt::format("expected sgf, psq, pos or offsets, not '{}'", excerpt(name)));
}

std::optional<GameFormat> format_of(const std::filesystem::path& path) {
    const auto* const found =
        std::ranges::find(formats, lower_case(path.extension().string()), &FormatNames::extension);
    return found == formats.end() ? std::nullopt : std::optional(found->format);
}

void parse_games(std::string_view text, const Position& empty_board, const GameVisitor& visit,
                 std::optional<GameFormat> expected) {
    switch (detect_format(text, expected)) {
        case GameFormat::sgf:
            return parse_sgf(text, empty_board, visit);
        case GameFormat::psq:
            return parse_psq(text, empty_board.rule(), visit);
        case GameFormat::pos:
            return parse_move_lines(text, empty_board, visit);
        case GameFormat::offsets:
            return for_each_line_of(text, [&](std::string_view line, int /*number*/) {
                Position position = empty_board;
                play_offsets(position, line);
                if (!position.stones().empty()) visit(game_of(position));
            });
    }
}

void read_games(const std::filesystem::path& source, const Position& empty_board,
                const GameVisitor& visit) {
    std::string name = source.string();
    if (const auto number = take_game_number(name)) {
        return visit(read_game(name, empty_board, number));
    }
    read_all_games(name, empty_board, visit);
}

GameRecord read_game(const std::filesystem::path& source, const Position& empty_board,
                     std::optional<int> number) {
    std::string name = source.string();
    if (const auto marked = take_game_number(name)) number = marked;
    std::optional<GameRecord> chosen;
    int count = 0;
    read_all_games(name, empty_board, [&](GameRecord game) {
        if (++count == number.value_or(1)) chosen = std::move(game);
    });
    if (!number && count > 1) {
        throw std::invalid_argument(
            fmt::format("{0} holds {1} games; choose one, as in {0}#{1}", name, count));
    }
    if (!chosen) {
        throw std::invalid_argument(
            fmt::format("{} has no game {}; it holds {}", name, number.value_or(1), count));
    }
    return std::move(*chosen);
}

std::string format_game(const GameRecord& game, GameFormat format) {
    switch (format) {
        case GameFormat::psq:
            return format_psq(game);
        case GameFormat::pos:
            return move_string(game.position) + '\n';
        case GameFormat::offsets:
            return format_openings({&game.position, 1});
        default:
            return format_sgf(game);
    }
}

FormatLoss loss_in_format(const GameRecord& game, GameFormat format, const Position& empty_board) {
    if (format == GameFormat::sgf) return {};
    const Position& position = game.position;
    if (format != GameFormat::psq) {
        return {.size = position.size() != empty_board.size(),
                .rule = position.rule() != empty_board.rule()};
    }
    // What .psq keeps depends on its dialect, and on how the game ended.
    FormatLoss loss;
    parse_games(format_game(game, format), empty_board, [&](const GameRecord& copy) {
        loss.rule = copy.position.rule() != position.rule();
        loss.result = game.outcome && copy.outcome != game.outcome;
    });
    return loss;
}

}  // namespace pentad
