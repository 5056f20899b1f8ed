#pragma once

namespace pentad {

struct Analysis;
struct Calibration;
struct Review;
struct ReviewPaths;

// What --json prints. These share a file because the JSON library is slow to compile.

void print_as_json(const Analysis& analysis);
void print_as_json(const Review& review, const ReviewPaths& paths);
void print_as_json(const Calibration& calibration);

}  // namespace pentad
