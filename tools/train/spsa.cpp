#include "tools/train/spsa.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/core.h>

#include "engine/core/hash.h"
#include "protocol/files/text_lines.h"
#include "protocol/text.h"

namespace pentad {
namespace {

/// How far the first rival's constant lies from the centre.
double nudge(std::uint64_t seed, std::size_t index) {
    constexpr double steps_in_a_range = 8;
    const double step = (tunables[index].high - tunables[index].low) / steps_in_a_range;
    return (scramble(scramble(seed) + index) & 1U) != 0 ? step : -step;
}

double bounded(double value, const Tunable& tunable) {
    return std::clamp<double>(value, tunable.low, tunable.high);
}

void set(Tuning& tuning, const Tunable& tunable, double value) {
    tuning.*tunable.member = static_cast<int>(std::lround(bounded(value, tunable)));
}

}  // namespace

Spsa::Spsa() {
    std::ranges::transform(tunables, values_.begin(),
                           [](const Tunable& tunable) { return Tuning{}.*tunable.member; });
}

std::array<Tuning, 2> Spsa::rivals(std::uint64_t seed) const {
    std::array<Tuning, 2> rivals;
    for (std::size_t i = 0; i < tunables.size(); ++i) {
        set(rivals[0], tunables[i], values_[i] + nudge(seed, i));
        set(rivals[1], tunables[i], values_[i] - nudge(seed, i));
    }
    return rivals;
}

void Spsa::learn(std::uint64_t seed, int lead, double rate) {
    for (std::size_t i = 0; i < tunables.size(); ++i) {
        values_[i] = bounded(values_[i] + rate * lead * nudge(seed, i), tunables[i]);
    }
    ++pairs_;
}

Tuning Spsa::tuning() const {
    Tuning tuning;
    for (std::size_t i = 0; i < tunables.size(); ++i) set(tuning, tunables[i], values_[i]);
    return tuning;
}

std::string Spsa::text() const {
    std::string text = fmt::format("pairs {}\n", pairs_);
    for (std::size_t i = 0; i < tunables.size(); ++i) {
        text += fmt::format("{} {:.3f}\n", tunables[i].name, values_[i]);
    }
    return text;
}

Spsa Spsa::from_text(std::string_view text) {
    Spsa spsa;
    for_each_line_of(text, [&](std::string_view line, int) {
        const std::vector<std::string_view> words = split(line);
        if (words.size() != 2) throw std::invalid_argument("expected a name and a number");
        const std::string name = lower_case(words[0]);
        if (name == "pairs") {
            const auto pairs = parse_number<std::uint32_t>(words[1]);
            if (!pairs) throw std::invalid_argument("expected a whole number of pairs");
            spsa.pairs_ = *pairs;
            return;
        }
        const auto* const tunable = std::ranges::find(tunables, name, &Tunable::name);
        if (tunable == tunables.end()) {
            throw std::invalid_argument(fmt::format("no constant '{}'", excerpt(name)));
        }
        const auto value = parse_number<double>(words[1]);
        if (!value || *value != bounded(*value, *tunable)) {
            throw std::invalid_argument(
                fmt::format("expected {} from {} to {}", name, tunable->low, tunable->high));
        }
        spsa.values_[tunable - tunables.begin()] = *value;
    });
    return spsa;
}

}  // namespace pentad
