#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "protocol/files/game_record.h"
#include "tools/cli/options.h"

namespace pentad {

/// What `solve`, `analyze` and `review` all take.
struct StudyOptions {
    /// A move string, which a shell may have split into words, or a game file.
    std::vector<std::string> operands{};
    /// Empty unless given, since a file may have its own.
    std::optional<BoardSize> size{};
    std::optional<Rule> rule{};
    int milliseconds = 5000;
    int threads = 1;
    bool json = false;

    /// Adds the operands, --size, --rule, --time, --threads and --json.
    void add_to(Options& options, std::string_view time_help);

    [[nodiscard]] Milliseconds time() const { return Milliseconds(milliseconds); }

    /// The size and the rule for a game that states none.
    [[nodiscard]] Position empty_board() const;
    /// Lets --rule override a file's rule. Throws if --size contradicts the file.
    void apply_to(Position& position) const;

    /// The game that the operands name. An empty operand is the empty board. Throws, naming
    /// the cause.
    [[nodiscard]] GameRecord game() const;
    /// Its last position. Throws if the game is over there.
    [[nodiscard]] Position open_position() const;
};

/// Adds --nodes, for an `Effort`.
void add_nodes_option(Options& options, std::optional<std::uint64_t>& nodes);

/// Throws std::invalid_argument, naming the cause, if the game is over or went on after a foul.
void require_open(const GameRecord& game);

}  // namespace pentad
