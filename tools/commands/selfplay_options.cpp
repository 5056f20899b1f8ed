#include "tools/commands/selfplay_options.h"

#include "protocol/files/network_file.h"

namespace pentad {

void add_selfplay_options(Options& options, SelfplaySettings& settings) {
    options.add_rule(settings.rule);
    options.add_number("nodes", settings.nodes, 1, 1'000'000'000, "nodes a move");
    options.add("size", "SIZE",
                "a board size such as 15 or 20x15; repeat it for a mix (default: mostly 15 and 20)",
                [&settings, given = std::vector<BoardSize>()](const std::string& text) mutable {
                    given.push_back(parse_board_size(text));
                    settings.sizes = given;
                });
    options.add("network", "PATH", "the network that plays (default: the built-in one)",
                [&settings](const std::string& path) { settings.network = read_network(path); });
}

}  // namespace pentad
