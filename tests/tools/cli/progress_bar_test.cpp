#include "tools/cli/progress_bar.h"

#include <doctest/doctest.h>

namespace pentad::test {
namespace {

TEST_CASE("a progress line has the count, the rate and the time left") {
    using std::chrono::seconds;
    CHECK(progress_line(0, 100, seconds(0), "games", "") == "[..........] 0/100 games");
    CHECK(progress_line(25, 100, seconds(50), "games", "Elo +3") ==
          "[##........] 25/100 games, 0.50/s, ETA 2:30  Elo +3");
    CHECK(progress_line(100, 400'100, seconds(1), "steps", "").ends_with("100/s, ETA 1:06:40"));
    CHECK(progress_line(0, 0, seconds(1), "games", std::string(200, 'x')).size() < 80);
}

}  // namespace
}  // namespace pentad::test
