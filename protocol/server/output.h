#pragma once

#include <cstddef>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/cell.h"
#include "engine/search/report.h"
#include "engine/swap2.h"
#include "protocol/server/command.h"

namespace pentad::server {

/// Short enough to reach the manager in one write, and to fit its line buffer.
inline constexpr std::size_t max_output_length = 500;

/// Writes and flushes one line of printable ASCII, whatever the text holds.
void write_line(std::ostream& output, std::string_view text);

/// Piskvork reads a byte at a time while our clock runs, so a line for each of the first, instant
/// depths can make a move late.
[[nodiscard]] bool is_worth_a_line(const Report& report, const Limits& limits);

/// Such as "depth 12 score +M9 nodes 81234 nps 650000 time 125 pv h8 i9".
[[nodiscard]] std::string progress_text(const Report& report, BoardSize size);

/// Such as "swap2 white -12 nodes 81234".
[[nodiscard]] std::string progress_text(const Swap2Turn& turn);

/// Such as "7,7" or "7,7 8,6". No stones are "SWAP".
[[nodiscard]] std::string reply_text(std::span<const Point> stones);

}  // namespace pentad::server
