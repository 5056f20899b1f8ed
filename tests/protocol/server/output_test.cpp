#include "protocol/server/output.h"

#include <sstream>

#include <doctest/doctest.h>

namespace pentad::server {
namespace {

using namespace std::chrono_literals;

TEST_CASE("a progress line names cells as players do, and forced results by their length") {
    Report report{12, win_in(9), 81250, 125ms, {{7, 7}, {8, 6}}};
    CHECK(progress_text(report, {}) ==
          "depth 12 score +M9 nodes 81250 nps 650000 time 125 pv h8 i9");
    report = {1, loss_in(8), 1, 0ms, {{0, 0}}};
    CHECK(progress_text(report, {20, 20}) == "depth 1 score -M8 nodes 1 nps 0 time 0 pv a20");
    report.score = 35;
    CHECK(progress_text(report, {}).starts_with("depth 1 score +35 nodes"));
    report.score = -35;
    CHECK(progress_text(report, {}).starts_with("depth 1 score -35 nodes"));
}

TEST_CASE("a clock never holds back a forced result or a long search's progress") {
    const Limits limits{.turn_time = 40ms};
    CHECK(is_worth_a_line({1, win_in(9), 1, 0ms, {}}, limits));
    CHECK(is_worth_a_line({12, 35, 1'000'000, 1s, {}}, limits));
    CHECK_FALSE(is_worth_a_line({1, 35, 1, 0ms, {}}, limits));
}

TEST_CASE("the longest progress line is not cut in the middle of a cell") {
    const Report report{200, loss_in(400), 1'000'000'000'000, 24h, std::vector(400, Cell(0, 0))};
    CHECK(("MESSAGE " + progress_text(report, {})).size() <= max_output_length);
}

TEST_CASE("any text is written as one short line of ASCII") {
    std::ostringstream output;
    write_line(output, "a\r\nb\xff" + std::string(max_output_length, 'c'));
    CHECK(output.str() == "a??b?" + std::string(max_output_length - 5, 'c') + '\n');
}

}  // namespace
}  // namespace pentad::server
