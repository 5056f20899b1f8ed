#include "protocol/server/progress.h"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/server/yixin_output.h"

namespace pentad::server {

void Progress::update(std::span<const Report> lines) {
    held_back_.clear();
    if (is_worth_a_line(lines.front(), limits_)) {
        show(lines);
    } else {
        held_back_.assign(lines.begin(), lines.end());
    }
}

void Progress::finish() {
    if (!held_back_.empty()) show(held_back_);
}

void Progress::show(std::span<const Report> lines) {
    for (std::size_t i = 0; i < std::min(lines.size(), max_logged_lines); ++i) {
        const std::string rank = lines.size() > 1 ? fmt::format("({}) ", i + 1) : "";
        write_message(output_, rank + progress_text(lines[i], size_, axes_));
    }
    if (detail_.has_marks) {
        for (const std::string& text : mark_messages(lines, size_, axes_))
            write_message(output_, text);
    }
    if (detail_.has_labels) {
        for (const std::string& text : label_lines(lines)) write_line(output_, text);
    }
}

}  // namespace pentad::server
