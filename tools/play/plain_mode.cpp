#include "tools/play/plain_mode.h"

#include <istream>
#include <ostream>

#include "tools/play/board_text.h"
#include "tools/study/watched_searcher.h"

namespace pentad::play {
namespace {

std::string as_line(const std::string& text) {
    return text.empty() ? text : text + '\n';
}

std::string prompt_text(const Session& session) {
    const GameState& state = session.game().state();
    if (session.awaits_confirmation() || state.phase != Phase::moves)
        return session.prompt() + ": ";
    return session.prompt() + " (" + symbol_of(state.position.side_to_move()) + "): ";
}

}  // namespace

void run_plain(Session& session, std::string_view greeting, std::istream& input,
               std::ostream& output) {
    const BoardSize size = session.game().setup().size;
    output << greeting << "\nType a move such as " << cell_name(size.centre(), size)
           << ", or hint, undo, level N, save, help or quit.\n";
    Thinker thinker;
    std::string news;
    std::string shown_board;
    while (!session.has_quit()) {
        while (const std::optional<Question> question = session.question()) {
            news += as_line(session.accept(thinker.answer(*question)));
        }
        if (std::string board = board_text(session.game().position()); board != shown_board) {
            output << '\n' << board;
            shown_board = std::move(board);
        }
        output << news << prompt_text(session) << std::flush;
        std::string line;
        if (!std::getline(input, line)) {
            output << '\n';
            return;
        }
        news = as_line(session.execute(line));
        if (const std::optional<ReviewOrder> order = session.take_review_order()) {
            news += carry_out(*order, WatchedSearcher(order->effort).searcher());
        }
    }
    output << news;
}

}  // namespace pentad::play
