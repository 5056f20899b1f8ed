#include "protocol/files/sgf.h"

#include <doctest/doctest.h>

#include "protocol/files/move_string.h"

namespace pentad::test {
namespace {

TEST_CASE("a game is one line of SGF with its names escaped") {
    const GameRecord game{.number = 7,
                          .event = "two\nlines",
                          .black = R"(C:\a.exe)",
                          .white = "b [new]",
                          .position = parse_move_string("a15b15t1", {20, 15}),
                          .move_times = {Milliseconds(120), Milliseconds(5)},
                          .outcome = Outcome::white_wins,
                          .reason = "time"};
    CHECK(format_sgf(game) ==
          R"((;FF[4]GM[4]GN[7]EV[two lines]DT[1970.01.01 00:00:00]RU[0]SZ[20:15])"
          R"(PB[C:\\a.exe]PW[b [new\]]RE[W+1]TE[time])"
          ";B[aa]C[opening move];W[ba]C[120ms];B[to]C[5ms])\n");
}

}  // namespace
}  // namespace pentad::test
