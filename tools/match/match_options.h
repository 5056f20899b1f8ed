#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "tools/cli/options.h"
#include "tools/match/match.h"
#include "tools/match/statistics.h"

namespace pentad {

/// What the command line of `pentad match` asks for.
struct MatchOptions {
    /// Complete but for the openings.
    MatchSettings settings{};
    std::array<std::string, 2> names{};
    BoardSize size{};
    Rule rule = Rule::freestyle;
    std::filesystem::path openings_file{};
    std::uint64_t seed = 1;
    std::optional<Sprt> sprt{};
    std::filesystem::path games_file{};
    bool append = false;
};

/// Empty if it printed the help. Throws std::invalid_argument, naming the cause.
[[nodiscard]] std::optional<MatchOptions> parse_match_options(Arguments arguments);

}  // namespace pentad
