#include "protocol/server/line_reader.h"

#include <sstream>

#include <doctest/doctest.h>

namespace pentad::server {
namespace {

TEST_CASE("the line reader keeps empty lines, NUL bytes and a last line without a line feed") {
    using namespace std::string_literals;
    std::istringstream input("\na\0b\nlast"s);
    CHECK(read_line(input).value().text.empty());
    CHECK(read_line(input).value().text == "a\0b"s);
    CHECK(read_line(input).value().text == "last");
    CHECK_FALSE(read_line(input));
}

TEST_CASE("the line reader cuts exactly the lines that are too long") {
    for (const std::size_t length :
         {max_line_length - 1, max_line_length, max_line_length + 1, std::size_t{3} << 20U}) {
        for (const std::string ending : {"", "\nnext\n"}) {
            CAPTURE(length);
            std::istringstream input(std::string(length, 'x') + ending);
            const InputLine line = read_line(input).value();
            CHECK(line.text.size() == std::min(length, max_line_length));
            CHECK(line.is_cut == (length > max_line_length));
            if (!ending.empty()) CHECK(read_line(input).value().text == "next");
            CHECK_FALSE(read_line(input));
        }
    }
}

}  // namespace
}  // namespace pentad::server
