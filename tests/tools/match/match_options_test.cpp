#include "tools/match/match_options.h"

#include <doctest/doctest.h>

#include "tests/error_of.h"

namespace pentad::test {
namespace {

MatchOptions parse(const std::vector<std::string>& arguments) {
    return parse_match_options(arguments).value();
}

TEST_CASE("the rule is freestyle unless another is named") {
    CHECK(parse({"x", "y"}).rule == Rule::freestyle);
    CHECK(parse({"x", "y", "--rule", "caro6"}).rule == Rule::caro6);
}

TEST_CASE("an option for one side beats the one for both, in either order") {
    const auto [a, b] =
        parse({"x", "wine y.exe", "--time-a", "10", "--time", "50", "--delay-b", "8", "--info-b",
               "network=my net", "--info", "seed=2", "--memory", "4096"})
            .settings.engines;
    CHECK(a.turn_time == Milliseconds(10));
    CHECK(b.turn_time == Milliseconds(50));
    CHECK(a.send_delay == Milliseconds(0));
    CHECK(b.send_delay == Milliseconds(8));
    CHECK(a.memory_limit == std::uint64_t{1} << 32U);
    CHECK(b.command == "wine y.exe");
    CHECK(a.info == decltype(a.info){{"seed", "2"}});
    CHECK(b.info == decltype(b.info){{"seed", "2"}, {"network", "my net"}});
}

TEST_CASE("the default turn time gives way to any other limit") {
    const auto turn_time = [](const std::vector<std::string>& arguments) {
        return parse(arguments).settings.engines[0].turn_time.count();
    };
    CHECK(turn_time({"x", "y", "--nodes-b", "1000"}) == 200);
    CHECK(turn_time({"x", "y", "--nodes", "1000"}) == 60'000);
    CHECK(turn_time({"x", "y", "--game-time", "5000"}) == 5000);
}

TEST_CASE("bad match options are named") {
    const auto error = [](const std::vector<std::string>& arguments) {
        return error_of([&] { return parse(arguments); });
    };
    CHECK(error({"x", "y", "--sprt", "-10,10"}) == "no error");
    CHECK(
        error({"x", "y", "--sprt", "10,10"}).starts_with("--sprt: expected a lower and a higher"));
    CHECK(error({"x", "y", "--info-a", "seed"}) == "--info-a: expected KEY=VALUE, not 'seed'");
    CHECK(error({"x", "y", "--info", "a=1\nEND"}).starts_with("--info: expected KEY=VALUE"));
    CHECK(error({"x", "wine", "y.exe"}).starts_with("match needs two engines, not 3"));
}

}  // namespace
}  // namespace pentad::test
