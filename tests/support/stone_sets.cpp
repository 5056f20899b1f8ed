#include "tests/support/stone_sets.h"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace pentad::test {
namespace {

std::vector<Cell> parse_cells(const std::string& list, BoardSize size) {
    std::vector<Cell> cells;
    std::istringstream names(list == "-" ? "" : list);
    for (std::string name; std::getline(names, name, ',');) {
        cells.push_back(parse_cell_name(name, size).value());
    }
    return cells;
}

}  // namespace

bool has_shared_cases() {
    return std::filesystem::is_directory(PENTAD_SHARED_CASES);
}

std::vector<StoneSet> read_freestyle_cases(std::string_view file_name) {
    std::vector<StoneSet> cases;
    std::ifstream file(std::filesystem::path(PENTAD_SHARED_CASES) / file_name);
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields(line);
        int side = 0;
        std::string rule;
        if (!(fields >> side >> rule) || rule != "freestyle") continue;

        const BoardSize size{side, side};
        StoneSet set{Position(size), {}, {}, {}};
        for (const Color color : both_colors) {
            std::string stones;
            fields >> stones;
            for (const Cell cell : parse_cells(stones, size)) set.position.place({cell, color});
        }
        char mover = 0;
        std::string expected;
        fields >> mover >> expected >> set.id;
        set.position.set_side_to_move(mover == 'B' ? Color::black : Color::white);

        std::istringstream expectation(expected.substr(0, expected.find(';')));
        std::string cells;
        std::getline(expectation, set.verdict, '=') >> cells;
        set.cells = parse_cells(cells, size);
        cases.push_back(std::move(set));
    }
    return cases;
}

}  // namespace pentad::test
