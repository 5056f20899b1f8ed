#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/explain/threats.h"
#include "tools/study/searcher.h"

namespace pentad {

struct AnalysisRequest {
    /// As many as there are letters to mark them with.
    static constexpr int max_lines = 26;

    int lines = 5;
    /// Lists of moves as a user types them, such as "h8,i9".
    std::vector<std::string> only{};
    std::vector<std::string> excluded{};
};

struct Analysis {
    Position position;
    /// The best first.
    std::vector<Report> lines{};
    /// Those of the side to move first. They take no notice of which moves were asked for.
    std::vector<Menace> threats{};
    /// Whether the lines are the best of only some moves.
    bool is_restricted = false;
    bool was_stopped = false;
    std::uint64_t nodes = 0;
    Milliseconds time{};
};

/// Throws std::invalid_argument, before it searches, if the request names a move that cannot be
/// played or leaves none.
[[nodiscard]] Analysis analyze(const Position& position, const AnalysisRequest& request,
                               Searcher& searcher, const LinesReporter& reporter = {});

}  // namespace pentad
