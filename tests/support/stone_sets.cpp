#include "tests/support/stone_sets.h"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace pentad::test {
namespace {

Rule parse_rule(const std::string& name) {
    if (name == "caro5") return Rule::caro;
    for (const Rule rule : all_rules) {
        if (name == name_of(rule)) return rule;
    }
    throw std::invalid_argument("unknown rule " + name);
}

std::vector<Cell> parse_cells(const std::string& list, BoardSize size) {
    std::vector<Cell> cells;
    std::istringstream names(list == "-" ? "" : list);
    for (std::string name; std::getline(names, name, ',');) {
        cells.push_back(parse_cell_name(name, size).value());
    }
    return cells;
}

/// Reads "name" or "name=cells".
std::pair<std::string, std::vector<Cell>> parse_claim(const std::string& text, BoardSize size) {
    std::istringstream claim(text);
    std::string name;
    std::string cells;
    std::getline(claim, name, '=') >> cells;
    // This one holds a count, which depends on its source's way of counting.
    if (name == "attacks") cells.clear();
    return {name, parse_cells(cells, size)};
}

StoneSet parse_stone_set(const std::string& line) {
    std::istringstream fields(line);
    int side = 0;
    std::string rule;
    std::array<std::string, 2> stones;
    char mover = 0;
    std::string expected;
    std::string id;
    if (!(fields >> side >> rule >> stones[0] >> stones[1] >> mover >> expected >> id)) {
        throw std::invalid_argument("malformed case: " + line);
    }

    const BoardSize size{side, side};
    StoneSet set{.position = Position(size, parse_rule(rule)), .id = id};
    for (const Color color : both_colors) {
        for (const Cell cell : parse_cells(stones[index_of(color)], size)) {
            set.position.place({cell, color});
        }
    }
    set.position.set_side_to_move(mover == 'B' ? Color::black : Color::white);

    std::istringstream claims(expected);
    std::string claim;
    std::getline(claims, claim, ';');
    std::tie(set.verdict, set.cells) = parse_claim(claim, size);
    while (std::getline(claims, claim, ';')) set.notes.insert(parse_claim(claim, size));
    return set;
}

}  // namespace

bool has_shared_cases() {
    return std::filesystem::is_directory(PENTAD_SHARED_CASES);
}

std::vector<StoneSet> read_stone_sets(std::string_view file_name) {
    std::vector<StoneSet> cases;
    std::ifstream file(std::filesystem::path(PENTAD_SHARED_CASES) / file_name);
    for (std::string line; std::getline(file, line);) {
        if (!line.empty() && !line.starts_with('#')) cases.push_back(parse_stone_set(line));
    }
    if (cases.empty()) throw std::runtime_error("no cases in " + std::string(file_name));
    return cases;
}

}  // namespace pentad::test
