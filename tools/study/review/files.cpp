#include "tools/study/review/files.h"

#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "tools/explain/wording.h"
#include "tools/study/review/annotated_sgf.h"
#include "tools/study/review/page.h"

namespace pentad {
namespace {

namespace fs = std::filesystem;

/// A link that leads nowhere has its name too.
bool is_taken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

}  // namespace

ReviewFiles::ReviewFiles(ReviewPaths paths, IfExists if_exists)
    : named_(std::move(paths)), if_exists_(if_exists) {
    const auto place_of = [](const fs::path& path) {
        return fs::weakly_canonical(fs::absolute(path));
    };
    if (!named_.sgf.empty() && !named_.html.empty() &&
        place_of(named_.sgf) == place_of(named_.html)) {
        throw std::runtime_error("the SGF file and the page need different names");
    }
    require_writable();
}

ReviewFiles::ReviewFiles(fs::path stem) : stem_(std::move(stem)) {
    require_writable();
}

ReviewPaths ReviewFiles::write(const Review& review) const {
    ReviewPaths chosen = paths();
    if (!chosen.sgf.empty()) write_file(chosen.sgf, annotated_sgf(review), if_exists_);
    if (!chosen.html.empty()) write_file(chosen.html, review_page(review), if_exists_);
    return chosen;
}

ReviewPaths ReviewFiles::paths() const {
    if (stem_.empty()) return named_;
    for (int number = 1;; ++number) {
        const std::string name =
            stem_.string() + (number == 1 ? "-review" : fmt::format("-review-{}", number));
        ReviewPaths unused{name + ".sgf", name + ".html"};
        if (!is_taken(unused.sgf) && !is_taken(unused.html)) return unused;
    }
}

void ReviewFiles::require_writable() const {
    const ReviewPaths chosen = paths();
    for (const fs::path& path : {chosen.sgf, chosen.html}) {
        if (!path.empty()) pentad::require_writable(path, if_exists_);
    }
}

std::string review_stem(const std::string& source) {
    if (is_file(source)) return fs::path(source).stem().string();
    const std::size_t mark = source.rfind('#');
    if (mark == std::string::npos || !is_file(source.substr(0, mark))) return "game";
    return review_stem(source.substr(0, mark)) + '-' + source.substr(mark + 1);
}

std::string written_text(const ReviewPaths& paths) {
    std::vector<std::string> names;
    for (const fs::path& path : {paths.sgf, paths.html}) {
        if (!path.empty()) names.push_back(path.string());
    }
    return names.empty() ? "" : fmt::format("Wrote {}.\n", listed(names, "and"));
}

}  // namespace pentad
