#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/cell.h"
#include "engine/search/report.h"
#include "engine/swap2.h"

namespace pentad::server {

/// Short enough to reach the manager in one write, and to fit its line buffer.
inline constexpr std::size_t max_output_length = 500;

/// What a manager means by `x,y`. No rule tells a board from its transpose, so the engine plays
/// alike either way, and only the names of cells differ.
enum class Axes : std::uint8_t { column_first, row_first };

/// The live output that `INFO show_detail` asks for.
struct Detail {
    /// `MESSAGE REALTIME` lines.
    bool has_marks = false;
    /// `INFO` lines, which forfeit the game under Piskvork.
    bool has_labels = false;
};

/// Writes and flushes one line of printable ASCII, whatever the text holds.
void write_line(std::ostream& output, std::string_view text);
/// The same behind the word MESSAGE.
void write_message(std::ostream& output, const std::string& text);

/// Piskvork reads a byte at a time while our clock runs, so a line for each of the first, instant
/// depths can make a move late.
[[nodiscard]] bool is_worth_a_line(const Report& report, const Limits& limits);

/// Such as "+35" or "-M8".
[[nodiscard]] std::string score_text(Score score);

/// Such as "h8 i9".
[[nodiscard]] std::string pv_text(std::span<const Cell> pv, BoardSize size, Axes axes);

/// Such as "depth 12 score +M9 nodes 81234 nps 650000 time 125 pv h8 i9".
[[nodiscard]] std::string progress_text(const Report& report, BoardSize size,
                                        Axes axes = Axes::column_first);

/// Such as "swap2 white -12 nodes 81234".
[[nodiscard]] std::string progress_text(const Swap2Turn& turn);

/// Such as "7,7" or "7,7 8,6". No stones are "SWAP".
[[nodiscard]] std::string reply_text(std::span<const Cell> stones);

}  // namespace pentad::server
