#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/position.h"
#include "protocol/client/channel.h"

namespace pentad {

struct EngineSettings {
    std::string command;
    Milliseconds turn_time{};
    std::optional<Milliseconds> game_time{};
    /// How far a move may overrun either clock before it loses.
    Milliseconds tolerance{};
    Milliseconds send_delay{};
    std::optional<std::uint64_t> nodes{};
    /// In bytes; 0 is no limit.
    std::uint64_t memory_limit = 0;
    /// Further INFO keys with their values.
    std::vector<std::pair<std::string, std::string>> info{};
};

struct MoveReply {
    Cell move = Cell::none();
    Clock::duration time{};
    /// Past a clock, but within the tolerance.
    bool late = false;
    /// The plies to five, if it announced a forced win.
    std::optional<int> announced_win{};
};

/// A manager's side of the Gomocup protocol: it runs another program, asks it for moves and keeps
/// its clock. Both requests throw EngineFault, after which the next game gets a new process, and
/// Stopped.
class RemoteEngine {
public:
    RemoteEngine(EngineSettings settings, std::stop_token stop);
    RemoteEngine(const RemoteEngine&) = delete;
    RemoteEngine& operator=(const RemoteEngine&) = delete;
    ~RemoteEngine();

    void start_game(BoardSize size, Rule rule);

    /// A free cell for the side to move. Within a game, each position follows from the last one
    /// by this engine's move and one answer.
    [[nodiscard]] MoveReply think(const Position& position);

    /// The most that any of its processes has held, in bytes, where the system tells.
    [[nodiscard]] std::optional<std::uint64_t> peak_memory() const;

private:
    void launch();
    void await_ok(Clock::time_point deadline);
    [[nodiscard]] MoveReply await_move(const Position& position, Clock::time_point start);
    [[nodiscard]] std::optional<Milliseconds> game_time_left() const;
    void discard_process();

    EngineSettings settings_;
    std::stop_token stop_;
    std::optional<Channel> channel_;
    bool knows_position_ = false;
    Clock::duration time_used_{};
    std::optional<std::uint64_t> earlier_peak_memory_;
};

}  // namespace pentad
