#include "tools/commands/commands.h"
#include "tools/study/review/files.h"
#include "tools/study/review/summary.h"
#include "tools/study/study_json.h"
#include "tools/study/study_options.h"
#include "tools/study/watched_searcher.h"

namespace pentad {
namespace {

struct FileOptions {
    ReviewPaths named{};
    bool wants_none = false;
    bool may_replace = false;

    void add_to(Options& options) {
        options.add_path("sgf", named.sgf, "write the annotated game here");
        options.add_path("html", named.html, "write the page here");
        options.add_flag("force", may_replace, "let --sgf and --html replace files");
        options.add_flag("no-files", wants_none, "only print the review");
    }

    [[nodiscard]] ReviewFiles files_for(const std::string& source) const {
        const bool has_names = !named.sgf.empty() || !named.html.empty();
        if (has_names && wants_none) {
            throw std::invalid_argument("--no-files contradicts --sgf and --html");
        }
        if (!has_names && !wants_none) return ReviewFiles(review_stem(source));
        return {named, replace_if(may_replace)};
    }
};

}  // namespace

int review_command(Arguments arguments) {
    constexpr int example_moves = 60;
    StudyOptions study{.milliseconds = example_moves * review_time_per_move.count()};
    FileOptions file_options;
    std::optional<std::uint64_t> nodes;
    Options options(
        "review GAME [options]",
        "Marks a game's mistakes, missed wins and losing move, each with a better line "
        "and the reason.\nGAME is a move string or a game file. Unless files are named, "
        "it writes GAME-review.sgf and\nGAME-review.html here, and replaces nothing. "
        "Ctrl-C gives the result so far.");
    file_options.add_to(options);
    study.add_to(options, fmt::format("ms for the whole game; the default is for {} moves, and "
                                      "grows with their number",
                                      example_moves));
    study.milliseconds = 0;  // No user can give this value.
    add_nodes_option(options, nodes);
    if (!options.parse(arguments)) return 0;

    const GameRecord game = study.game();
    const ReviewFiles files = file_options.files_for(study.operands.front());
    const Milliseconds time = study.milliseconds == 0 ? usual_review_time(game) : study.time();
    const Review review =
        review_game(game, WatchedSearcher({time, nodes, study.threads}).searcher());
    if (study.json) {
        print_as_json(review, files.write(review));
    } else {
        fmt::print("{}", summary_text(review));
        fmt::print("{}", written_text(files.write(review)));
    }
    return 0;
}

}  // namespace pentad
