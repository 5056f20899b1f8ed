#include "tools/play/screen/view.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "engine/chances.h"
#include "protocol/text.h"
#include "tools/explain/wording.h"
#include "tools/play/narration.h"
#include "tools/play/screen/board_view.h"

namespace pentad::play {
namespace {

constexpr int panel_gap = 2;
constexpr int min_panel_width = 24;
constexpr int max_panel_width = 44;
/// The prompt and the buttons.
constexpr int footer_rows = 2;
constexpr int news_rows = 4;

constexpr std::string_view keys_help =
    "Click a point, or move with the arrows and press Enter, or type:";
constexpr std::string_view shortcuts_help =
    "Keys: ? hint, < undo, > redo, + and - level, Tab hides Pentad's thinking.";

std::string outlook_text(const Thought& thought) {
    const Report& report = thought.report;
    const Color mover = thought.position.side_to_move();
    if (!is_forced(report.score)) return fmt::format("Depth {}:", report.depth);
    return capitalized(name_of(is_win(report.score) ? mover : opponent(mover))) + " can win:";
}

class ScreenPainter {
public:
    ScreenPainter(const Session& session, const ViewState& view, const Display& display)
        : session_(session), game_(session.game()), view_(view), display_(display) {}

    Picture paint() && {
        const BoardSize size = game_.setup().size;
        const BoardLayout large{size, 2};
        const bool has_room = large.rows() + footer_rows + news_rows <= display_.rows &&
                              large.columns() + panel_gap + max_panel_width <= display_.columns;
        const BoardLayout layout = has_room && display_.has_unicode ? large : BoardLayout{size};
        board_rows_ = layout.rows();
        // The prompt may cover the letters below the board, and then the buttons give way.
        const int needed_rows = layout.rows();
        const int needed_columns = layout.columns() + panel_gap + min_panel_width;
        if (view_.shows_help) {
            paint_help();
        } else if (view_.shows_review) {
            paint_review();
        } else if (display_.rows < needed_rows || display_.columns < needed_columns) {
            paint_text({0, 0}, display_.columns, display_.rows - 1,
                       fmt::format("This board needs a window of {}x{}.\n{}", needed_columns,
                                   needed_rows, view_.news));
        } else {
            paint_game(layout);
        }
        paint_footer(display_.rows > needed_rows);
        return std::move(picture_);
    }

private:
    void paint_help() {
        const std::string text =
            fmt::format("{}\n\n{}\n\n{}", keys_help, help_text(game_.setup().size), shortcuts_help);
        paint_text({0, 1}, display_.columns - 1, display_.rows - footer_rows, text);
    }

    void paint_review() {
        const std::vector<std::string> lines = wrapped(view_.review, display_.columns - 1);
        const int rows = std::max(footer_end() - footer_rows - 1, 1);
        const auto count = static_cast<int>(lines.size());
        picture_.max_scroll = std::max(count - rows, 0);
        const int first = std::min(view_.scroll, picture_.max_scroll);
        for (int i = first; i < std::min(first + rows, count); ++i) {
            put({i - first, 0}, lines[i], Style::plain);
        }
        put({std::min(rows, count), 0},
            count > rows ? "Up and down scroll. Escape shows the board."
                         : "Escape shows the board.",
            Style::faint);
    }

    void paint_game(const BoardLayout& layout) {
        const auto cursor = game_.is_over() ? std::nullopt : std::optional(view_.cursor);
        draw_board(picture_, game_.position(), {cursor, session_.hinted_cell()}, layout, display_);
        left_ = layout.columns() + panel_gap;
        width_ = std::min(display_.columns - left_, max_panel_width);

        int panel_end = std::min(layout.rows(), display_.rows - footer_rows);
        if (display_.rows - footer_rows - layout.rows() > news_rows) {
            paint_text({layout.rows() + 1, 0}, left_ + width_, news_rows, view_.news);
        } else {
            const auto lines = static_cast<int>(wrapped(view_.news, width_).size());
            const int rows = std::min(lines, panel_end / 2);
            panel_end -= rows;
            paint_text({panel_end--, left_}, width_, rows, view_.news);
        }
        int row = paint_players();
        if (view_.shows_thinking && view_.thought && !game_.is_over() && row + 3 < panel_end) {
            row = paint_thinking(row, *view_.thought);
        }
        paint_moves(row, panel_end);
    }

    /// Returns the next free row, as `paint_thinking` does.
    int paint_players() {
        const GameSetup& setup = game_.setup();
        const GameState& state = game_.state();
        put({0, left_}, "Pentad", Style::strong);
        put({0, left_ + 7},
            fmt::format("{} {}x{}", name_of(setup.rule), setup.size.width, setup.size.height),
            Style::faint);
        int row = 2;
        for (const Seat seat : {Seat::first, Seat::second}) {
            const std::string name = session_.name_of_player(seat).substr(0, width_ - 6);
            const Color color = state.color_of(seat);
            const bool is_open = state.awaits_offer() || state.awaits_choice();
            put({row, left_}, ' ' + (is_open ? "?" : stone_text(color, display_)) + ' ',
                style_of(color));
            const bool acts = !game_.is_over() && seat == state.seat_to_act();
            put({row++, left_ + 4}, acts ? name + " <" : name, acts ? Style::strong : Style::plain);
        }
        return row + 1;
    }

    int paint_thinking(int row, const Thought& thought) {
        const Position& position = thought.position;
        const Score score = thought.report.score;
        const Score blacks_score = position.side_to_move() == Color::black ? score : -score;
        const double chance = winning_chance(blacks_score);
        const int percent = percent_of(blacks_score);
        put({row, left_}, fmt::format("Black {}%", percent), Style::plain);
        put({row, left_ + width_ - 10}, fmt::format("{:3}% White", 100 - percent), Style::plain);
        const bool has_blocks = display_.has_color && display_.has_unicode;
        for (int i = 0; i < width_; ++i) {
            const bool is_blacks = i < std::lround(chance * width_);
            const char* const letter = is_blacks ? "#" : "-";
            put({row + 1, left_ + i}, has_blocks ? "■" : letter,
                is_blacks ? Style::black_share : Style::white_share);
        }
        std::string line = outlook_text(thought);
        for (const Cell cell : thought.report.pv) line += ' ' + cell_name(cell, position.size());
        put({row + 2, left_}, wrapped(line, width_).front(), Style::faint);
        return row + 4;
    }

    /// In columns of numbered pairs. The oldest columns give way.
    void paint_moves(int first_row, int end_row) {
        constexpr int column_width = 13;
        const std::span<const Stone> stones = game_.position().stones();
        const int rows = end_row - first_row;
        const auto count = static_cast<int>(stones.size());
        const int pairs = (count + 1) / 2;
        if (rows <= 0) return;
        const int hidden = std::max(0, (pairs + rows - 1) / rows - (width_ + 1) / column_width);
        for (int pair = hidden * rows; pair < pairs; ++pair) {
            const Point at{first_row + pair % rows, left_ + (pair / rows - hidden) * column_width};
            put(at, fmt::format("{:3}.", 2 * pair + 1), Style::faint);
            for (int i = 2 * pair; i < std::min(2 * pair + 2, count); ++i) {
                put({at.row, at.column + 5 + 4 * (i % 2)},
                    cell_name(stones[i].cell, game_.setup().size),
                    i + 1 == count ? Style::strong : Style::plain);
            }
        }
    }

    /// In a tall window the prompt stays near the board, but below the help.
    [[nodiscard]] int footer_end() const {
        constexpr int usual_rows = 24;
        return std::min(display_.rows,
                        std::max(usual_rows, board_rows_ + 1 + news_rows + footer_rows));
    }

    [[nodiscard]] std::string prompt_text() const {
        if (session_.awaits_confirmation()) return session_.prompt() + ": ";
        if (view_.review_percent) {
            return fmt::format("Reviewing, {}% done. Escape cuts it short... ",
                               *view_.review_percent);
        }
        return view_.is_thinking ? "Pentad is thinking... " : session_.prompt() + ": ";
    }

    void paint_footer(bool has_buttons) {
        const int row = footer_end() - (has_buttons ? footer_rows : 1);
        const std::string prompt = prompt_text();
        const int room = std::max(0, display_.columns - 1 - static_cast<int>(prompt.size()));
        const std::size_t scrolled = std::max<std::ptrdiff_t>(std::ssize(view_.typed) - room, 0);
        const std::string typed = view_.typed.substr(scrolled);
        put({row, 0}, std::string(display_.columns, ' '), Style::plain);
        put({row, 0}, prompt.substr(0, display_.columns - 1), Style::strong);
        put({row, static_cast<int>(prompt.size())}, typed, Style::plain);
        const auto starts_a_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
        picture_.caret = {
            row, static_cast<int>(prompt.size() + std::ranges::count_if(typed, starts_a_letter))};
        if (has_buttons) paint_buttons(row + 1);
    }

    [[nodiscard]] std::vector<std::pair<std::string, std::string>> buttons() const {
        if (session_.awaits_confirmation()) return {{"Yes", "yes"}, {"No", "no"}};
        if (game_.state().awaits_choice() && !game_.is_engines_turn()) {
            std::vector<std::pair<std::string, std::string>> choices{
                {"Take black", "black"}, {"Take white", "white"}, {"Hint", "hint"},
                {"Undo", "undo"},        {"Help", "help"},        {"Quit", "quit"}};
            if (game_.state().phase == Phase::first_choice) {
                choices.insert(choices.begin() + 2, {"Add two stones", "add"});
            }
            return choices;
        }
        const char* const advice = game_.is_over() ? "Review" : "Hint";
        return {{advice, lower_case(advice)},
                {"Undo", "undo"},
                {"Redo", "redo"},
                {"Easier", "-"},
                {"Harder", "+"},
                {"New", "new"},
                {"Save", "save"},
                {"Load", "load "},
                {"Help", "help"},
                {"Quit", "quit"}};
    }

    void paint_buttons(int row) {
        int column = 0;
        for (const auto& [label, command] : buttons()) {
            const int end = column + static_cast<int>(label.size()) + 2;
            if (end > display_.columns) return;
            put({row, column}, ' ' + label + ' ', Style::button);
            picture_.targets.push_back({{row, column}, {row, end - 1}, command});
            column = end + 1;
        }
    }

    void paint_text(Point at, int columns, int rows, std::string_view text) {
        for (std::string& line : wrapped(text, columns)) {
            if (rows-- <= 0) return;
            put({at.row++, at.column}, std::move(line), Style::plain);
        }
    }

    void put(Point at, std::string text, Style style) {
        picture_.spans.push_back({at, std::move(text), style});
    }

    const Session& session_;
    const Game& game_;
    const ViewState& view_;
    const Display& display_;
    Picture picture_;
    int board_rows_ = 0;
    /// The panel beside the board.
    int left_ = 0;
    int width_ = 0;
};

}  // namespace

Picture draw(const Session& session, const ViewState& view, const Display& display) {
    return ScreenPainter(session, view, display).paint();
}

}  // namespace pentad::play
