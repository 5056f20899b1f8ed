#pragma once

#include <string>

#include "tools/study/review/files.h"

namespace pentad::play {

/// A review that a person has asked for. It is a copy, so that another thread can work on it.
struct ReviewOrder {
    GameRecord game;
    Effort effort;
    ReviewFiles files;
};

/// Reviews the game and writes the files. Returns the summary, and where they are or why not.
[[nodiscard]] std::string carry_out(const ReviewOrder& order, Searcher& searcher);

}  // namespace pentad::play
