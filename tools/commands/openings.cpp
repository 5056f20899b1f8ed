#include "tools/train/openings.h"

#include <limits>

#include "protocol/files/file.h"
#include "protocol/files/opening_file.h"
#include "tools/cli/progress_bar.h"
#include "tools/commands/commands.h"

namespace pentad {

int openings_command(Arguments arguments) {
    BoardSize size;
    Rule rule = Rule::freestyle;
    int count = 100;
    std::uint64_t seed = 1;
    std::filesystem::path output;
    Options options("openings [options]",
                    "Writes balanced openings, one a line, as offsets from the centre.");
    options.add_board_size(size);
    options.add_rule(rule);
    options.add_number("count", count, 1, 100'000, "how many");
    options.add_number("seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                       "decides the openings");
    options.add_path("output", output, "a new file for them (default: standard output)");
    if (!options.parse(arguments)) return 0;
    if (!output.empty()) require_writable(output, IfExists::fail);

    const std::string text = [&] {
        ProgressBar bar(count, "openings");
        return format_openings(
            balanced_openings(size, count, seed, rule, [&](int done) { bar.update(done); }));
    }();
    if (output.empty()) {
        fmt::print("{}", text);
    } else {
        write_file(output, text, IfExists::fail);
    }
    return 0;
}

}  // namespace pentad
