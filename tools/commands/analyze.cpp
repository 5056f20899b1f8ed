#include "tools/commands/commands.h"
#include "tools/explain/wording.h"
#include "tools/study/analysis_text.h"
#include "tools/study/study_json.h"
#include "tools/study/study_options.h"
#include "tools/study/watched_searcher.h"

namespace pentad {
namespace {

Analysis analyze_in_view(const Position& position, const AnalysisRequest& request,
                         const Effort& effort) {
    WatchedSearcher watched(effort);
    return analyze(position, request, watched.searcher(), [&](std::span<const Report> lines) {
        const Report& best = lines.front();
        watched.watch().show(fmt::format("depth {}: {} {}", best.depth,
                                         cell_name(best.move(), position.size()),
                                         chance_text(best.score)));
    });
}

}  // namespace

int analyze_command(Arguments arguments) {
    StudyOptions study;
    AnalysisRequest request;
    std::optional<std::uint64_t> nodes;
    Options options("analyze POSITION [options]",
                    "Shows the best moves, with winning chances and lines, and what each side "
                    "threatens.\nPOSITION is a move string or a game file. Ctrl-C gives the result "
                    "so far.");
    options.add_number("best", request.lines, 1, AnalysisRequest::max_lines,
                       "how many moves to show");
    options.add("only", "MOVES", "consider only these moves, as in h8,i9",
                [&](const std::string& text) { request.only.push_back(text); });
    options.add("exclude", "MOVES", "leave these moves out",
                [&](const std::string& text) { request.excluded.push_back(text); });
    study.add_to(options, "ms to think");
    add_nodes_option(options, nodes);
    if (!options.parse(arguments)) return 0;

    const Analysis analysis =
        analyze_in_view(study.open_position(), request, {study.time(), nodes, study.threads});
    if (study.json) {
        print_as_json(analysis);
    } else {
        fmt::print("{}", analysis_text(analysis));
    }
    return 0;
}

}  // namespace pentad
