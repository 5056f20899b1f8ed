#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include <fuzzer/FuzzedDataProvider.h>

#include "tools/train/game_log.h"
#include "tools/train/samples.h"

namespace pentad {
namespace {

/// A file that the reader accepts must encode to the same bytes, and be safe to train on.
void train_on(std::string_view file) {
    GameLog log;
    try {
        log = parse_game_log(file);
    } catch (const std::invalid_argument&) {
        return;
    }
    std::string encoded = game_log_header();
    SampleReader reader;
    std::vector<Sample> samples;
    for (const LoggedGame& game : log.games) {
        encoded += encode_game(game);
        reader.add_samples(game, samples);
    }
    if (encoded != file.substr(0, log.whole_bytes)) std::abort();
    for (const Sample& sample : samples) {
        const Features& features = reader.features_of(sample);
        if (features.played >= features.move_count) std::abort();
    }
}

/// Random bytes rarely pass the checksums, so this reads them as a game, which may be illegal.
std::string made_up_log(FuzzedDataProvider& choices) {
    const auto up_to = [&](int most) { return choices.ConsumeIntegralInRange(0, most); };
    const auto any_cell = [&] { return Cell::from_index(up_to(Cell::none().index() + 1)); };
    LoggedGame game;
    game.size = {up_to(max_board_side + 1), up_to(max_board_side + 1)};
    game.rule = static_cast<Rule>(up_to(all_rules.size()));
    game.outcome = static_cast<Outcome>(up_to(4));
    for (int stones = up_to(40); stones > 0 && choices.remaining_bytes() > 0; --stones) {
        game.opening.push_back(any_cell());
    }
    while (choices.remaining_bytes() > 0) {
        game.moves.push_back({any_cell(), choices.ConsumeIntegral<std::int16_t>()});
    }
    return game_log_header() + encode_game(game);
}

}  // namespace
}  // namespace pentad

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    pentad::train_on(std::string(data, data + size));
    FuzzedDataProvider choices(data, size);
    pentad::train_on(pentad::made_up_log(choices));
    return 0;
}
