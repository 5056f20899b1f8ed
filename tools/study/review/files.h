#pragma once

#include <filesystem>
#include <string>

#include "protocol/files/file.h"
#include "tools/study/review/review.h"

namespace pentad {

/// An empty path stands for a file that is not written.
struct ReviewPaths {
    std::filesystem::path sgf{};
    std::filesystem::path html{};
};

/// Where a review goes. Making one throws std::runtime_error if a file could not be written, so
/// that no work is wasted.
class ReviewFiles {
public:
    /// Just the files named.
    ReviewFiles(ReviewPaths paths, IfExists if_exists);
    /// Both files, under the first unused name that begins with "STEM-review".
    explicit ReviewFiles(std::filesystem::path stem);

    /// Returns where it wrote.
    [[nodiscard]] ReviewPaths write(const Review& review) const;

private:
    [[nodiscard]] ReviewPaths paths() const;
    void require_writable() const;

    ReviewPaths named_;
    std::filesystem::path stem_;
    IfExists if_exists_ = IfExists::fail;
};

/// The stem for the review of a game from that source: "final" for "cup/final.sgf", "cup-3" for
/// "cup.sgf#3", and "game" for anything but a file.
[[nodiscard]] std::string review_stem(const std::string& source);

/// A sentence that says where the files are. Empty if there are none.
[[nodiscard]] std::string written_text(const ReviewPaths& paths);

}  // namespace pentad
