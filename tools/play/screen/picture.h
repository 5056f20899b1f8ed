#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pentad::play {

/// What a text means. The terminal decides how that looks, with colours or without.
enum class Style : std::uint8_t {
    plain,
    strong,
    faint,
    button,
    grid,
    black_stone,
    white_stone,
    winning_black_stone,
    winning_white_stone,
    mark,
    black_share,
    white_share,
};

struct Point {
    int row = 0;
    int column = 0;
};

struct Span {
    Point at;
    std::string text;
    Style style;
};

/// A rectangle in which a click types a command.
struct Target {
    Point first;
    Point last;
    std::string command;
};

/// One frame. Later spans cover earlier ones.
struct Picture {
    std::vector<Span> spans;
    std::vector<Target> targets;
    /// How many lines of a long text do not fit.
    int max_scroll = 0;
    Point caret;
};

/// What a terminal can show.
struct Display {
    int rows = 24;
    int columns = 80;
    bool has_color = false;
    bool has_unicode = false;
};

}  // namespace pentad::play
