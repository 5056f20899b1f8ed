#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "protocol/files/game_file.h"

namespace pentad {
namespace {

/// Whatever a reader accepts must be written so that it reads back as the same one game.
void check_round_trips(const GameRecord& game) {
    const Position& position = game.position;
    for (const GameFormat format :
         {GameFormat::sgf, GameFormat::psq, GameFormat::pos, GameFormat::offsets}) {
        if (position.stones().empty() && format >= GameFormat::pos) continue;
        int count = 0;
        parse_games(format_game(game, format), Position(position.size(), position.rule()),
                    [&](const GameRecord& copy) {
                        ++count;
                        if (!std::ranges::equal(copy.position.stones(), position.stones())) {
                            std::abort();
                        }
                    });
        if (count != 1) std::abort();
    }
}

}  // namespace
}  // namespace pentad

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::vector<pentad::GameRecord> games;
    try {
        pentad::parse_games(std::string(data, data + size), pentad::Position(),
                            [&](pentad::GameRecord game) { games.push_back(std::move(game)); });
    } catch (const std::invalid_argument&) {
        // The games before the fault still count.
    }
    for (const pentad::GameRecord& game : games) pentad::check_round_trips(game);
    return 0;
}
