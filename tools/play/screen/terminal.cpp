#include "tools/play/screen/terminal.h"

#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <string_view>

#define NCURSES_NOMACROS  // They would take names such as move and erase.
#include <curses.h>
#include <langinfo.h>
#include <unistd.h>

namespace pentad::play {
namespace {

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
constexpr std::array crash_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT};

volatile std::sig_atomic_t received_signal = 0;

void note_signal(int number) {
    received_signal = number;
}

void restore_and_crash(int number) {
    endwin();  // NOLINT(bugprone-signal-handler): the process is lost, and the terminal is not.
    std::signal(number, SIG_DFL);
    std::raise(number);
}

/// A colour for terminals with 256 of them, and for those with 8.
struct Ink {
    short rich;
    short basic;
};

constexpr Ink usual{-1, -1};
constexpr Ink wood{179, COLOR_YELLOW};
constexpr Ink dark_wood{94, COLOR_BLACK};
constexpr Ink black{16, COLOR_BLACK};
constexpr Ink white{231, COLOR_WHITE};
constexpr Ink red{124, COLOR_RED};
constexpr Ink green{71, COLOR_GREEN};
constexpr Ink blue{24, COLOR_BLUE};

struct Look {
    Ink foreground;
    Ink background;
    attr_t with_color;
    attr_t without_color;
};

/// In the order of `Style`.
constexpr std::array looks{
    Look{usual, usual, A_NORMAL, A_NORMAL},     // plain
    Look{usual, usual, A_BOLD, A_BOLD},         // strong
    Look{usual, usual, A_DIM, A_NORMAL},        // faint
    Look{white, blue, A_NORMAL, A_REVERSE},     // button
    Look{dark_wood, wood, A_NORMAL, A_NORMAL},  // grid
    Look{black, wood, A_NORMAL, A_BOLD},        // black_stone
    Look{white, wood, A_BOLD, A_BOLD},          // white_stone
    Look{black, green, A_NORMAL, A_REVERSE},    // winning_black_stone
    Look{white, green, A_BOLD, A_REVERSE},      // winning_white_stone
    Look{red, wood, A_BOLD, A_BOLD},            // mark
    Look{black, wood, A_NORMAL, A_NORMAL},      // black_share
    Look{white, wood, A_BOLD, A_NORMAL},        // white_share
};
static_assert(looks.size() == static_cast<std::size_t>(Style::white_share) + 1);

bool start_colors() {
    const char* const refusal = std::getenv("NO_COLOR");
    if (!has_colors() || (refusal != nullptr && *refusal != '\0')) return false;
    start_color();
    use_default_colors();
    const auto shade = [](Ink ink) { return COLORS >= 256 ? ink.rich : ink.basic; };
    short pair = 0;
    for (const Look& look : looks)
        init_pair(++pair, shade(look.foreground), shade(look.background));
    return true;
}

Input read_click() {
    // A quick tap arrives as one key with two events, the release first.
    for (MEVENT event{}; getmouse(&event) == OK;) {
        if ((event.bstate & BUTTON1_PRESSED) == 0) continue;
        return {.kind = Input::Kind::click, .point = {event.y, event.x}};
    }
    return {};
}

Input input_for(int key) {
    using enum Input::Kind;
    constexpr int end_of_input = 4;
    constexpr int escape_key = 27;
    constexpr int delete_key = 127;
    switch (key) {
        case KEY_MOUSE:
            return read_click();
        case KEY_RESIZE:
            return {resize};
        case KEY_UP:
        case KEY_DOWN:
            return {.kind = arrow, .point = {.row = key == KEY_UP ? -1 : 1}};
        case KEY_LEFT:
        case KEY_RIGHT:
            return {.kind = arrow, .point = {.column = key == KEY_LEFT ? -1 : 1}};
        case KEY_ENTER:
        case '\n':
        case '\r':
            return {enter};
        case KEY_BACKSPACE:
        case delete_key:
        case '\b':
            return {Input::Kind::erase};
        case escape_key:
            return {escape};
        case '\t':
            return {tab};
        case end_of_input:
            return {end};
        default:
            return key >= ' ' && key < KEY_CODE_YES ? Input{text, static_cast<char>(key)} : Input{};
    }
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open() {
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) return nullptr;
    std::setlocale(LC_CTYPE, "");
    SCREEN* const handle = newterm(nullptr, stdout, stdin);
    if (handle == nullptr) return nullptr;
    std::unique_ptr<Terminal> terminal(new Terminal(handle));
    return tigetstr("cup") == nullptr ? nullptr : std::move(terminal);
}

Terminal::Terminal(SCREEN* handle)
    : handle_(handle),
      has_color_(start_colors()),
      has_unicode_(std::string_view(nl_langinfo(CODESET)) == "UTF-8") {
    for (const int number : stop_signals) std::signal(number, note_signal);
    for (const int number : crash_signals) std::signal(number, restore_and_crash);
    cbreak();
    noecho();
    keypad(stdscr, true);
    set_escdelay(50);
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, nullptr);
    mouseinterval(0);
}

Terminal::~Terminal() {
    endwin();
    delscreen(handle_);
    for (const int number : stop_signals) std::signal(number, SIG_DFL);
    for (const int number : crash_signals) std::signal(number, SIG_DFL);
}

Display Terminal::display() const {
    return {LINES, COLS, has_color_, has_unicode_};
}

void Terminal::show(const Picture& picture) const {
    werase(stdscr);
    for (const Span& span : picture.spans) {
        const auto index = static_cast<short>(span.style);
        const Look& look = looks[index];
        wattr_set(stdscr, has_color_ ? look.with_color : look.without_color,
                  static_cast<short>(has_color_ ? index + 1 : 0), nullptr);
        mvwaddstr(stdscr, span.at.row, span.at.column, span.text.c_str());
    }
    wmove(stdscr, picture.caret.row, picture.caret.column);
    wrefresh(stdscr);
}

Input Terminal::read(std::chrono::milliseconds patience) {
    if (received_signal != 0 || isatty(STDIN_FILENO) == 0) return {Input::Kind::end};
    wtimeout(stdscr, static_cast<int>(patience.count()));
    return input_for(wgetch(stdscr));
}

int Terminal::exit_status() {
    constexpr int signal_status_base = 128;
    return received_signal == 0 ? 0 : signal_status_base + received_signal;
}

}  // namespace pentad::play
