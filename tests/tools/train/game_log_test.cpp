#include "tools/train/game_log.h"

#include <doctest/doctest.h>

namespace pentad {
namespace {

LoggedGame sample_game() {
    return {{20, 15},
            Rule::freestyle,
            Outcome::white_wins,
            {{19, 14}, {0, 0}},
            {{{3, 4}, -120}, {{5, 6}, 29991}}};
}

}  // namespace

TEST_CASE("format 1 of the game log keeps its bytes") {
    using namespace std::string_literals;
    const std::string file =
        "PENTADG\1\x14\x0f\0\1\2\0\2\0\x55\xa8\x05\x11\xd3\1\0\0\x83\0\x88\xff\xc5\0\x27\x75"s;
    CHECK(game_log_header() + encode_game(sample_game()) == file);
    CHECK(parse_game_log(file).games == std::vector{sample_game()});
}

TEST_CASE("a branch is stored without a result") {
    LoggedGame branch = sample_game();
    branch.outcome.reset();
    CHECK(encode_game(branch)[3] == 3);
    CHECK(parse_game_log(game_log_header() + encode_game(branch)).games == std::vector{branch});
}

TEST_CASE("a log cut off anywhere keeps its whole games") {
    const std::string one = game_log_header() + encode_game(sample_game());
    const std::string two = one + encode_game(sample_game());
    for (std::size_t size = one.size(); size < two.size(); ++size) {
        const GameLog log = parse_game_log(two.substr(0, size));
        CHECK(log.games == std::vector{sample_game()});
        CHECK(log.whole_bytes == one.size());
    }
}

TEST_CASE("a changed byte anywhere is an error, never a shorter log") {
    const std::string file = game_log_header() + encode_game(sample_game());
    for (std::size_t i = 0; i < file.size(); ++i) {
        std::string damaged = file;
        damaged[i] ^= 0x40;
        CHECK_THROWS_AS((void)parse_game_log(damaged), std::invalid_argument);
    }
}

TEST_CASE("an impossible game is named") {
    LoggedGame game = sample_game();
    game.moves[1].cell = game.opening[0];
    CHECK_THROWS_WITH((void)parse_game_log(game_log_header() + encode_game(game)),
                      "game 1 at byte 8 is damaged: a move that is off the board or taken");
}

}  // namespace pentad
