#include "protocol/server/line_reader.h"

#include <array>
#include <istream>
#include <limits>

namespace pentad::server {

std::optional<InputLine> read_line(std::istream& input) {
    std::array<char, max_line_length + 1> buffer{};
    input.getline(buffer.data(), buffer.size());
    const auto extracted = static_cast<std::size_t>(input.gcount());
    if (extracted == 0 || input.bad()) return std::nullopt;

    const bool has_line_feed = input.good();
    InputLine line{{buffer.data(), extracted - (has_line_feed ? 1 : 0)}, input.fail()};
    if (line.is_cut) {
        input.clear();
        input.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    }
    return line;
}

}  // namespace pentad::server
