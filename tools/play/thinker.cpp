#include "tools/play/thinker.h"

#include "engine/swap2.h"

namespace pentad::play {
namespace {

constexpr std::uint64_t hint_nodes = 100'000;
constexpr std::uint64_t swap2_nodes = 50'000;
constexpr std::uint64_t assessment_nodes = 5'000;

bool is_on_the_clock(const Question& question) {
    return !question.is_hint && question.strength.level.is_full_strength();
}

}  // namespace

Answer Thinker::answer(const Question& question, const Listener& listener,
                       const std::stop_token& stop) {
    const GameState& state = question.state;
    engine_.set_seed(question.seed);
    if (!is_on_the_clock(question)) engine_.new_game();
    if (state.awaits_choice() || (state.awaits_offer() && state.position.stones().empty())) {
        return answer_offer(question, stop);
    }

    Position position = state.position;
    const Reporter reporter = [&](const Report& report) {
        if (listener && report.depth > 0) listener({position, report});
    };
    Limits limits;
    if (question.is_hint) limits.nodes = hint_nodes;
    if (is_on_the_clock(question)) limits.turn_time = question.strength.time;
    const Level level = question.is_hint ? Level() : question.strength.level;
    Report report = think_at_level(engine_, level, question.seed, position, limits, reporter, stop);
    const Cell move = report.move();

    // A move on instinct comes with no opinion worth showing, so judge what it has led to.
    if (!question.is_hint && report.depth == 0) {
        position.play(move);
        if (position.outcome()) return {.stones = {move}};
        report = engine_.think(position, {.nodes = assessment_nodes}, {}, stop);
    }
    return {.stones = {move}, .thought = Thought{position, report}};
}

Answer Thinker::answer_offer(const Question& question, const std::stop_token& stop) {
    const Limits limits = is_on_the_clock(question) ? Limits{.turn_time = question.strength.time}
                                                    : Limits{.nodes = swap2_nodes};
    const std::vector<Cell> stones =
        play_swap2(engine_, question.state.position, limits, question.seed, stop).moves;
    if (question.state.awaits_offer()) return {.stones = stones};
    if (stones.size() == 2) return {.choice = Choice::add, .stones = stones};
    // White's move is left to the level.
    return {.choice = stones.empty() ? Choice::black : Choice::white};
}

}  // namespace pentad::play
