#include "engine/core/cell.h"

#include <cctype>
#include <charconv>

namespace pentad {

std::string cell_name(Cell cell, BoardSize size) {
    return static_cast<char>('a' + cell.x()) + std::to_string(size.height - cell.y());
}

std::optional<Cell> parse_cell_name(std::string_view name, BoardSize size) {
    if (name.empty()) return std::nullopt;
    const int x = std::tolower(static_cast<unsigned char>(name.front())) - 'a';
    const char* const end = name.data() + name.size();
    std::uint8_t row = 0;
    const auto [stop, error] = std::from_chars(name.data() + 1, end, row);
    if (error != std::errc{} || stop != end || !size.contains(x, size.height - row)) {
        return std::nullopt;
    }
    return Cell(x, size.height - row);
}

}  // namespace pentad
