#include "tools/play/line_game.h"

#include <istream>
#include <ostream>
#include <stdexcept>

#include <fmt/core.h>

#include "protocol/files/move_string.h"
#include "protocol/text.h"
#include "tools/play/board_text.h"

namespace pentad {
namespace {

std::string instructions(BoardSize size) {
    return fmt::format("Five or more in a row wins. Type a move such as {}, or quit.\n",
                       cell_name(size.centre(), size));
}

/// "h 8" is a move, but "h1 2" is too doubtful to be taken for h12.
std::string normalize(std::string_view line) {
    std::string text = lower_case(trim(line));
    if (text.size() > 1) text.erase(1, text.find_first_not_of(whitespace, 1) - 1);
    return text;
}

/// Asks until a move is played. Returns false if the person leaves instead.
bool play_human_move(Position& position, std::istream& input, std::ostream& output) {
    while (true) {
        output << "Your move (" << symbol_of(position.side_to_move()) << "): " << std::flush;
        std::string line;
        if (!std::getline(input, line)) {
            output << '\n';
            return false;
        }
        const std::string text = normalize(line);
        if (text == "quit" || text == "exit" || text == "q") return false;
        if (text == "help" || text == "?") {
            output << instructions(position.size());
        } else if (!text.empty()) {
            try {
                play_named(position, text);
                return true;
            } catch (const std::invalid_argument& error) {
                output << error.what() << ".\n";
            }
        }
    }
}

std::string_view verdict(Outcome outcome, Color human) {
    if (outcome == Outcome::draw) return "The board is full: a draw.";
    return outcome == win_for(human) ? "You win!" : "Pentad wins.";
}

}  // namespace

std::optional<Outcome> play_line_game(Position position, Color human, const Opponent& opponent,
                                      std::istream& input, std::ostream& output) {
    output << fmt::format("You play {} ({}). ", name_of(human), symbol_of(human))
           << instructions(position.size());
    std::string news;
    while (!position.outcome()) {
        if (position.side_to_move() == human) {
            output << '\n' << board_text(position) << news;
            news.clear();
            if (!play_human_move(position, input, output)) return std::nullopt;
        } else {
            const Cell move = opponent(position);
            position.play(move);
            news = fmt::format("Pentad plays {}.\n", cell_name(move, position.size()));
        }
    }
    output << '\n' << board_text(position) << news << verdict(*position.outcome(), human) << '\n';
    return position.outcome();
}

}  // namespace pentad
