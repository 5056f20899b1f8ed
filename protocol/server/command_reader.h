#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>

#include "protocol/server/command.h"
#include "protocol/server/line_reader.h"

namespace pentad::server {

/// Turns any bytes into commands. It checks syntax only, and knows nothing of the game.
class CommandReader {
public:
    explicit CommandReader(std::istream& input) : input_(input) {}

    /// Waits for the next command. Empty after END, which is the last line that it reads, and at
    /// the end of input.
    [[nodiscard]] std::optional<Command> next();

private:
    [[nodiscard]] std::optional<Command> take(const InputLine& line);
    [[nodiscard]] std::optional<Command> take_single(const InputLine& line, std::string_view name);
    void add_to_block(const InputLine& line);

    std::istream& input_;
    /// What the coming DONE will yield: a board, or the refusal of the whole block.
    std::optional<Command> block_;
    /// An unknown `yx` command may bring cells and DONE, a file name or nothing. So lines are
    /// dropped up to DONE or the next command, whichever comes first.
    bool is_skipping_ = false;
    bool is_in_comment_ = false;
    bool is_yixin_board_ = false;
    bool has_read_end_ = false;
    bool is_exhausted_ = false;
};

}  // namespace pentad::server
