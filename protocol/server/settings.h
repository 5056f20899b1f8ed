#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "engine/level.h"
#include "protocol/server/command.h"
#include "protocol/server/game_clock.h"
#include "protocol/server/output.h"

namespace pentad::server {

/// Whether this is `INFO timeout_turn 0`.
[[nodiscard]] bool means_move_now(const command::Info& info);

/// What INFO has said. It outlives games.
class Settings {
public:
    static constexpr Milliseconds default_turn_time{30000};
    /// `hash_size` is at most 2 to this power.
    static constexpr unsigned max_hash_exponent = 26;

    /// `program_folder` may hold a settings file. If it is empty, none is read.
    explicit Settings(std::filesystem::path program_folder = {})
        : program_folder_(std::move(program_folder)) {}

    /// Keeps the value or hands it to the engine, and ignores an unknown key. Throws
    /// std::invalid_argument for a malformed value, which changes nothing.
    void apply(const command::Info& info, Engine& engine);

    /// Throws std::invalid_argument if the rule, network or instruction set that was last asked
    /// for cannot be used. Playing on with another would spoil a game or a measurement unseen.
    void require_playable() const;

    /// That manager's conventions hold from now on.
    void expect_yixin_board() { is_yixin_board_ = true; }
    [[nodiscard]] bool is_yixin_board() const { return is_yixin_board_; }
    [[nodiscard]] Axes axes() const {
        return is_yixin_board_ ? Axes::row_first : Axes::column_first;
    }
    [[nodiscard]] Detail detail() const { return detail_; }
    [[nodiscard]] bool may_ponder() const {
        return is_pondering_on_ && level().is_full_strength() && faults_.empty();
    }

    [[nodiscard]] Rule rule() const { return rule_; }
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    [[nodiscard]] Level level() const { return level_.value_or(level_in_file_); }
    [[nodiscard]] Limits limits(Clock::time_point start) const;
    [[nodiscard]] GameClock& game_clock() { return game_clock_; }

private:
    template <typename Action>
    void attempt(const std::string& key, Action action);
    void apply_yixin_key(const command::Info& info, Engine& engine);
    [[nodiscard]] std::uint64_t memory_limit() const;

    std::filesystem::path program_folder_;
    std::optional<Level> level_;
    /// Full strength unless the opponent is a person.
    Level level_in_file_;
    Rule rule_ = Rule::freestyle;
    bool is_yixin_board_ = false;
    bool is_pondering_on_ = false;
    Detail detail_;
    std::optional<std::uint64_t> max_memory_;
    std::optional<std::uint64_t> hash_kibibytes_;
    std::uint64_t seed_ = 0;
    std::optional<Milliseconds> turn_time_;
    GameClock game_clock_;
    std::optional<std::uint64_t> nodes_;
    std::optional<int> depth_;
    /// Why we cannot play, by the key that caused it.
    std::map<std::string, std::string> faults_;
};

}  // namespace pentad::server
