#include <cstdlib>
#include <iostream>
#include <limits>
#include <random>

#include "engine/engine.h"
#include "tools/commands/commands.h"
#include "tools/play/line_game.h"

namespace pentad {
namespace {

constexpr int default_time = 1000;

Color parse_color(std::string_view text) {
    for (const Color color : both_colors) {
        if (lower_case(text) == name_of(color)) return color;
    }
    throw std::invalid_argument(fmt::format("expected black or white, not '{}'", text));
}

}  // namespace

int play_command(Arguments arguments) {
    Color human = Color::black;
    int time = default_time;
    BoardSize size;
    std::optional<std::uint64_t> seed;

    Options options("play [options]", "Plays a game against Pentad. Type moves such as h8.");
    options.add("color", "COLOR",
                "your colour: black, which moves first, or white (default: black)",
                [&](const std::string& text) { human = parse_color(text); });
    options.add_number("time", time, 0, std::numeric_limits<int>::max(),
                       "ms that Pentad may take for a move");
    options.add_board_size(size);
    options.add_number("seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                       "tips Pentad's close decisions (default: a new one each game)");
    if (!options.parse(arguments)) return EXIT_SUCCESS;

    Engine engine;
    engine.set_seed(seed ? *seed : std::random_device()());
    const auto think = [&](const Position& position) {
        return engine.think(position, {.turn_time = Milliseconds(time)}).move();
    };
    play_line_game(Position(size), human, think, std::cin, std::cout);
    return EXIT_SUCCESS;
}

}  // namespace pentad
