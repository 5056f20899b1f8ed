#include "protocol/text.h"

#include <cstdint>
#include <ostream>

#include <doctest/doctest.h>

namespace pentad::test {
namespace {

TEST_CASE("text is trimmed and split") {
    CHECK(trim(" \t h8 i9\r\n") == "h8 i9");
    CHECK(trim(" \r\n").empty());
    CHECK(split(",1, 2,,3 ", ", ") == std::vector<std::string_view>{"1", "2", "3"});
}

TEST_CASE("a number is the whole text and fits its type") {
    CHECK(parse_number<int>("-12") == -12);
    CHECK_FALSE(parse_number<int>(""));
    CHECK_FALSE(parse_number<int>("12ms"));
    CHECK_FALSE(parse_number<int>("2147483648"));
    CHECK_FALSE(parse_number<std::uint64_t>("-1"));
}

TEST_CASE("an excerpt is short and printable") {
    CHECK(excerpt("a\x1b[2J\n") == "a?[2J?");
    CHECK(excerpt(std::string(1000, 'x')) == std::string(60, 'x') + "...");
}

}  // namespace
}  // namespace pentad::test
