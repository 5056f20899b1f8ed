#include "tools/study/json.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "protocol/files/move_string.h"

namespace pentad {

Json json_of(const Position& position) {
    return {{"position", move_string(position)},
            {"width", position.size().width},
            {"height", position.size().height},
            {"rule", name_of(position.rule())},
            {"side_to_move", name_of(position.side_to_move())}};
}

Json json_of(std::span<const Cell> cells, BoardSize size) {
    Json names = Json::array();
    for (const Cell cell : cells) names.push_back(cell_name(cell, size));
    return names;
}

void print_json(const Json& json) {
    fmt::print("{}\n", json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace pentad
