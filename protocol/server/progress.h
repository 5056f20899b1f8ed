#pragma once

#include <iosfwd>
#include <span>
#include <vector>

#include "engine/search/report.h"
#include "protocol/server/output.h"

namespace pentad::server {

/// Shows the manager how one search is going.
class Progress {
public:
    /// A longer ranking would push its best lines out of sight. The board still shows them all.
    static constexpr std::size_t max_logged_lines = 20;

    /// The stream and the limits must outlive it.
    Progress(std::ostream& output, const Limits& limits, BoardSize size, Axes axes, Detail detail)
        : output_(output), limits_(limits), size_(size), axes_(axes), detail_(detail) {}

    /// Takes at least one line, best first, and shows them unless they are too early to matter.
    void update(std::span<const Report> lines);
    /// Shows the last update, if that was held back.
    void finish();

private:
    void show(std::span<const Report> lines);

    std::ostream& output_;
    const Limits& limits_;
    BoardSize size_;
    Axes axes_;
    Detail detail_;
    std::vector<Report> held_back_;
};

}  // namespace pentad::server
