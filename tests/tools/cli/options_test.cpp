#include "tools/cli/options.h"

#include <tuple>

#include <doctest/doctest.h>

#include "tests/error_of.h"

namespace pentad::test {
namespace {

struct Sample {
    std::uint64_t count = 5;
    std::optional<double> rate;
    bool force = false;
    BoardSize size;

    std::string parse(const std::vector<std::string>& arguments) {
        Options options("sample", "");
        options.add_number("count", count, 1, 100, "a count");
        options.add_number("rate", rate, -1, 1, "a rate");
        options.add_flag("force", force, "a flag");
        options.add_board_size(size);
        options.require("count");
        return error_of([&] { return options.parse(arguments); });
    }
};

TEST_CASE("options set their variables") {
    Sample sample;
    CHECK(sample.parse({"--count=7", "--rate", "-0.5", "--force", "--size", "20x15"}) ==
          "no error");
    CHECK(sample.count == 7);
    CHECK(sample.rate == -0.5);
    CHECK(sample.force);
    CHECK(sample.size == BoardSize{20, 15});
}

TEST_CASE("a bad command line names the option and the cause") {
    Sample sample;
    CHECK(sample.parse({"--count", "-1"}) ==
          "--count: expected a whole number from 1 to 100, not '-1'");
    CHECK(sample.parse({"--rate", "nan"}).starts_with("--rate: expected a number from -1 to 1"));
    CHECK(sample.parse({"--cou", "1"}) == "unrecognised option '--cou'");
    CHECK(sample.parse({"stray"}) == "unexpected argument 'stray'");
    CHECK(sample.parse({}) == "--count is required");
}

TEST_CASE("a board size is one side or two") {
    CHECK(parse_board_size("20") == BoardSize{20, 20});
    CHECK(parse_board_size("5X22") == BoardSize{5, 22});
    for (const char* text : {"", "4", "23", "15x", "x15", "15x4", "15x15x15", "-15"}) {
        CHECK_THROWS_AS(std::ignore = parse_board_size(text), std::invalid_argument);
    }
}

}  // namespace
}  // namespace pentad::test
