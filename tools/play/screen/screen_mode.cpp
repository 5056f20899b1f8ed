#include "tools/play/screen/screen_mode.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "protocol/text.h"
#include "tools/play/screen/background_review.h"
#include "tools/play/screen/background_thinker.h"
#include "tools/play/screen/terminal.h"
#include "tools/play/screen/view.h"

namespace pentad::play {
namespace {

constexpr Milliseconds busy_patience{20};
constexpr Milliseconds idle_patience{200};
constexpr std::size_t max_typed_bytes = 4096;

/// The command that a key stands for at the start of a line.
std::optional<std::string> shortcut_for(char key) {
    const std::map<char, std::string> shortcuts{
        {'?', "hint"}, {'<', "undo"}, {'>', "redo"}, {'+', "+"}, {'-', "-"}};
    const auto found = shortcuts.find(key);
    return found == shortcuts.end() ? std::nullopt : std::optional(found->second);
}

/// Turns keys and clicks into the session's commands, while the engine thinks beside it.
class Screen {
public:
    Screen(Session& session, const Terminal& terminal, std::string_view greeting)
        : session_(session), terminal_(terminal) {
        view_.cursor = size().centre();
        view_.news = greeting;
        if (session.game().is_over()) return;
        view_.news +=
            fmt::format("\nClick a point, use the arrows and Enter, or type a move such as {}.",
                        cell_name(view_.cursor, size()));
    }

    void run() {
        bool is_stale = true;
        while (!session_.has_quit()) {
            is_stale |= follow_engine();
            is_stale |= follow_review();
            if (is_stale) {
                picture_ = draw(session_, view_, terminal_.display());
                terminal_.show(picture_);
            }
            const bool is_busy = thinker_.is_busy() || review_;
            const Input input = Terminal::read(is_busy ? busy_patience : idle_patience);
            if (input.kind == Input::Kind::end) return;
            is_stale = input.kind != Input::Kind::nothing;
            handle(input);
        }
    }

    /// The latest review. One that is under way ends with what it has.
    std::string last_review() {
        if (!review_) return view_.review;
        review_->hurry();
        return review_->take_summary();
    }

private:
    [[nodiscard]] BoardSize size() const { return session_.game().setup().size; }

    /// Returns whether there is anything new to show.
    bool follow_engine() {
        std::optional<Thought> thought = thinker_.take_thought();
        const std::optional<Answer> answer = thinker_.take_answer();
        if (answer) {
            const std::string news = session_.accept(*answer);
            view_.news = has_fresh_news_ ? news + '\n' + view_.news : news;
            has_fresh_news_ = true;
            thought = answer->thought;
            if (const std::optional<Cell> hint = session_.hinted_cell()) view_.cursor = *hint;
        }
        if (thought) view_.thought = thought;
        if (!thinker_.is_busy()) {
            if (auto question = session_.question()) thinker_.start(std::move(*question));
        }
        view_.is_thinking = thinker_.is_busy();
        return thought || answer;
    }

    /// The same for a review.
    bool follow_review() {
        if (!review_) {
            std::optional<ReviewOrder> order = session_.take_review_order();
            if (!order) return false;
            review_.emplace(std::move(*order));
        }
        if (!review_->is_done()) {
            const int percent = review_->percent_done();
            return std::exchange(view_.review_percent, percent) != percent;
        }
        view_.review = review_->take_summary();
        review_.reset();
        view_.review_percent.reset();
        view_.news = split(view_.review, "\n").back();
        view_.scroll = 0;
        view_.shows_help = false;
        view_.shows_review = true;
        return true;
    }

    void handle(const Input& input) {
        using enum Input::Kind;
        if (input.kind == nothing || input.kind == resize) return;
        if (view_.shows_review && input.kind == arrow) {
            const int scroll = std::min(view_.scroll, picture_.max_scroll) + input.point.row;
            view_.scroll = std::max(scroll, 0);
            return;
        }
        // A key that only closes a text must not play a stone on a board that was hidden.
        const bool hid_board = view_.shows_help || view_.shows_review;
        view_.shows_help = view_.shows_review = false;
        if (hid_board && input.kind != text && view_.typed.empty()) return;
        switch (input.kind) {
            case text:
                return type(input.byte);
            case click:
                return press(input.point);
            case enter:
                return submit();
            case erase:
                return erase_letter();
            case escape:
                if (review_ && view_.typed.empty()) review_->hurry();
                return view_.typed.clear();
            case tab:
                view_.shows_thinking = !view_.shows_thinking;
                return;
            case arrow:
                view_.cursor = {
                    std::clamp(view_.cursor.x() + input.point.column, 0, size().width - 1),
                    std::clamp(view_.cursor.y() + input.point.row, 0, size().height - 1)};
                return;
            default:
                return;
        }
    }

    void type(char byte) {
        const std::optional<std::string> shortcut = shortcut_for(byte);
        if (view_.typed.empty() && shortcut) return perform(*shortcut);
        if (view_.typed.size() < max_typed_bytes) view_.typed += byte;
    }

    void erase_letter() {
        std::string& typed = view_.typed;
        while (!typed.empty() && (typed.back() & 0xC0) == 0x80) typed.pop_back();
        if (!typed.empty()) typed.pop_back();
    }

    void submit() {
        const std::string line = std::exchange(view_.typed, "");
        const bool means_cursor = trim(line).empty() && !session_.awaits_confirmation();
        perform(means_cursor ? cell_name(view_.cursor, size()) : line);
    }

    void press(Point point) {
        for (const Target& target : picture_.targets) {
            if (point.row < target.first.row || point.row > target.last.row ||
                point.column < target.first.column || point.column > target.last.column) {
                continue;
            }
            // A command that ends in a space waits for the rest to be typed.
            const bool is_whole = !target.command.ends_with(' ');
            view_.typed = is_whole ? "" : target.command;
            if (is_whole) perform(target.command);
            return;
        }
    }

    void perform(std::string command) {
        const std::string word = lower_case(trim(command));
        if (word == "help") {
            view_.shows_help = true;
            return;
        }
        if (word == "+" || word == "-") {
            const int level = session_.strength().level.number() + (word == "+" ? 1 : -1);
            command = fmt::format("level {}", std::clamp(level, Level::lowest, Level::highest));
        }
        const int revision = session_.revision();
        const std::optional<Cell> cell = parse_cell_name(word, size());
        view_.news = session_.execute(command);
        has_fresh_news_ = session_.awaits_confirmation() || session_.revision() != revision;
        if (cell) view_.cursor = *cell;
        if (!size().contains(view_.cursor)) view_.cursor = size().centre();
        if (session_.revision() == revision) return;
        thinker_.cancel();
        // After a move the old bar stays, rather than blink, until the engine has a new one.
        if (!cell || !session_.game().is_engines_turn()) view_.thought.reset();
    }

    Session& session_;
    const Terminal& terminal_;
    BackgroundThinker thinker_;
    std::optional<BackgroundReview> review_;
    ViewState view_;
    Picture picture_;
    /// Whether the news still holds when the engine adds its own.
    bool has_fresh_news_ = true;
};

}  // namespace

std::optional<int> run_screen(Session& session, std::string_view greeting) {
    std::string review;
    if (const std::unique_ptr<Terminal> terminal = Terminal::open()) {
        Screen screen(session, *terminal, greeting);
        screen.run();
        review = screen.last_review();
    } else {
        return std::nullopt;
    }
    // The screen is gone by now, and this stays in view.
    std::cout << review;
    return Terminal::exit_status();
}

}  // namespace pentad::play
