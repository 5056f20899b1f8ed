#pragma once

#include <chrono>
#include <cstdint>
#include <memory>

#include "tools/play/screen/picture.h"

struct screen;  // NOLINT(readability-identifier-naming): it is ncurses' SCREEN.

namespace pentad::play {

struct Input {
    enum class Kind : std::uint8_t {
        nothing,
        text,
        click,
        enter,
        erase,
        escape,
        tab,
        arrow,
        resize,
        /// A signal arrived, or the terminal is gone.
        end,
    };

    Kind kind = Kind::nothing;
    /// One byte of text.
    char byte = 0;
    /// Where a click was, or which way an arrow points.
    Point point{};
};

/// The whole terminal, through ncurses. It is put back as it was when this object dies, also after
/// a signal or a crash.
class Terminal {
public:
    /// Null unless input and output are a terminal that can move its cursor.
    [[nodiscard]] static std::unique_ptr<Terminal> open();

    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    [[nodiscard]] Display display() const;
    void show(const Picture& picture) const;
    [[nodiscard]] static Input read(std::chrono::milliseconds patience);

    /// The exit status by which shells know the signal that arrived, or 0 if none did.
    [[nodiscard]] static int exit_status();

private:
    explicit Terminal(::screen* handle);

    ::screen* handle_;
    bool has_color_ = false;
    bool has_unicode_ = false;
};

}  // namespace pentad::play
