#include "protocol/server/settings.h"

#include <algorithm>
#include <span>
#include <stdexcept>

#include <fmt/core.h>

#include "protocol/files/network_file.h"
#include "protocol/rule_code.h"
#include "protocol/server/line_reader.h"
#include "protocol/server/settings_file.h"
#include "protocol/server/syntax.h"

namespace pentad::server {
namespace {

const std::string& text_of(const command::Info& info) {
    if (info.is_cut) throw LineTooLong();
    if (info.value.empty()) throw std::invalid_argument("missing value");
    return info.value;
}

template <std::integral Integer>
Integer number_of(const command::Info& info) {
    if (const auto number = parse_saturating<Integer>(text_of(info))) return *number;
    throw std::invalid_argument(fmt::format("malformed number '{}'", excerpt(info.value)));
}

Milliseconds time_of(const command::Info& info) {
    return Milliseconds{number_of<std::int32_t>(info)};
}

/// Managers switch a limit off with 0 or -1.
template <std::integral Integer>
std::optional<Integer> limit_of(const command::Info& info) {
    const auto number = number_of<Integer>(info);
    return number > 0 ? std::optional(number) : std::nullopt;
}

Rule parse_rule(std::string_view text, bool is_yixin_board) {
    const auto code = parse_saturating<std::int64_t>(text);
    // That manager has its own number for renju, which others use for the continuous game.
    if (is_yixin_board && code == 2) return Rule::renju;
    if (const auto rule = code ? rule_with_code(*code) : std::nullopt) return *rule;
    std::string known;
    for (const Rule rule : all_rules)
        known += fmt::format("{} ({}), ", code_of(rule), name_of(rule));
    throw std::invalid_argument(fmt::format(
        "unknown rule '{}': expected {}or one of them plus 2 (continuous)", excerpt(text), known));
}

}  // namespace

bool means_move_now(const command::Info& info) {
    return info.key == "timeout_turn" && !info.is_cut &&
           parse_saturating<int>(info.value).value_or(1) <= 0;
}

template <typename Action>
void Settings::attempt(const std::string& key, Action action) {
    try {
        action();
        faults_.erase(key);
    } catch (const std::exception& error) {
        faults_[key] = error.what();
    }
}

void Settings::apply(const command::Info& info, Engine& engine) {
    const std::string& key = info.key;
    if (key == "timeout_turn") {
        turn_time_ = std::max(time_of(info), Milliseconds::zero());
    } else if (key == "timeout_match") {
        game_clock_.set_game_time(std::max(time_of(info), Milliseconds::zero()));
    } else if (key == "time_left") {
        game_clock_.set_time_left(time_of(info));
    } else if (key == "max_node") {
        nodes_ = limit_of<std::int64_t>(info);
    } else if (key == "max_depth") {
        depth_ = limit_of<int>(info);
    } else if (key == "max_memory") {
        max_memory_ = limit_of<std::uint64_t>(info);
        engine.set_memory_limit(memory_limit());
    } else if (key == "thread_num") {
        engine.set_threads(number_of<int>(info));
    } else if (key == "seed") {
        seed_ = number_of<std::uint64_t>(info);
        engine.set_seed(seed_);
    } else if (key == "level") {
        level_ = parse_level(text_of(info));
    } else if (key == "game_type") {
        const bool is_person = number_of<int>(info) == 0;
        level_in_file_ = Level();
        if (is_person && !program_folder_.empty()) {
            level_in_file_ = read_level_setting(program_folder_ / settings_file_name);
        }
    } else if (key == "rule") {
        attempt(key, [this, &text = text_of(info)] { rule_ = parse_rule(text, is_yixin_board_); });
    } else if (key == "isa") {
        attempt(key, [&engine, name = lower_case(text_of(info))] { engine.set_isa(name); });
    } else if (key == "network") {
        attempt(key, [&engine, &path = text_of(info)] { engine.set_network(read_network(path)); });
    } else {
        apply_yixin_key(info, engine);
    }
}

void Settings::apply_yixin_key(const command::Info& info, Engine& engine) {
    const std::string& key = info.key;
    if (key == "hash_size") {
        hash_kibibytes_ = limit_of<std::uint64_t>(info);
        engine.set_memory_limit(memory_limit());
    } else if (key == "time_increment") {
        game_clock_.set_increment(std::max(time_of(info), Milliseconds::zero()));
    } else if (key == "pondering") {
        is_pondering_on_ = number_of<int>(info) > 0;
    } else if (key == "show_detail") {
        const auto bits = number_of<unsigned>(info);
        detail_ = {.has_marks = (bits & 1U) != 0, .has_labels = (bits & 2U) != 0};
    }
}

std::uint64_t Settings::memory_limit() const {
    if (!hash_kibibytes_) return max_memory_.value_or(Engine::default_memory_limit);
    constexpr std::uint64_t bytes_beside_hash = std::uint64_t{32} << 20U;
    const std::uint64_t kibibytes =
        std::min(*hash_kibibytes_, std::uint64_t{1} << max_hash_exponent);
    const std::uint64_t wanted = (kibibytes << 10U) + bytes_beside_hash;
    return std::min(wanted, max_memory_.value_or(wanted));
}

void Settings::require_playable() const {
    if (faults_.empty()) return;
    const auto& [key, cause] = *faults_.begin();
    throw std::invalid_argument(fmt::format("INFO {}: {}", key, cause));
}

Limits Settings::limits(Clock::time_point start) const {
    Limits limits{.start = start, .turn_time = turn_time_, .nodes = nodes_, .depth = depth_};
    // A search to a set depth or node count is repeatable only if no clock of ours cuts it short.
    if (!turn_time_ && !nodes_ && !depth_) limits.turn_time = default_turn_time;
    game_clock_.constrain(limits);
    return limits;
}

}  // namespace pentad::server
