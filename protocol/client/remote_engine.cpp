#include "protocol/client/remote_engine.h"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/client/fault.h"
#include "protocol/client/reply.h"
#include "protocol/rule_code.h"
#include "protocol/text.h"
#include "protocol/unlimited_time.h"

namespace pentad {
namespace {

/// Long enough for a cold start of Wine. It is not charged to the game.
constexpr std::chrono::seconds start_timeout{30};

std::string start_request(BoardSize size) {
    return size.width == size.height ? fmt::format("START {}\n", size.width)
                                     : fmt::format("RECTSTART {},{}\n", size.width, size.height);
}

std::string info_lines(const EngineSettings& settings, Rule rule) {
    std::string lines = fmt::format(
        "INFO timeout_turn {}\nINFO timeout_match {}\nINFO max_memory {}\n"
        "INFO game_type 1\nINFO rule {}\n",
        settings.turn_time.count(), settings.game_time.value_or(Milliseconds(0)).count(),
        settings.memory_limit, code_of(rule));
    if (settings.nodes) lines += fmt::format("INFO max_node {}\n", *settings.nodes);
    for (const auto& [key, value] : settings.info) lines += fmt::format("INFO {} {}\n", key, value);
    return lines;
}

std::string board_request(const Position& position) {
    if (position.stones().empty()) return "BEGIN\n";
    std::string lines = "BOARD\n";
    for (const Stone stone : position.stones()) {
        lines += fmt::format("{},{},{}\n", stone.cell.x(), stone.cell.y(),
                             stone.color == position.side_to_move() ? 1 : 2);
    }
    return lines + "DONE\n";
}

std::string turn_request(const Position& position) {
    const Cell last = position.stones().back().cell;
    return fmt::format("TURN {},{}\n", last.x(), last.y());
}

}  // namespace

RemoteEngine::RemoteEngine(EngineSettings settings, std::stop_token stop)
    : settings_(std::move(settings)), stop_(std::move(stop)) {}

RemoteEngine::~RemoteEngine() {
    if (channel_) channel_->close("END\n");
}

void RemoteEngine::start_game(BoardSize size, Rule rule) {
    knows_position_ = false;
    time_used_ = {};
    try {
        if (!channel_) launch();
        await_ok(channel_->send(start_request(size)) + start_timeout);
        channel_->send(info_lines(settings_, rule));
    } catch (const EngineFault&) {
        discard_process();
        throw;
    }
}

MoveReply RemoteEngine::think(const Position& position) {
    const std::string request =
        fmt::format("INFO time_left {}\n{}", game_time_left().value_or(unlimited_time).count(),
                    knows_position_ ? turn_request(position) : board_request(position));
    knows_position_ = true;
    try {
        const MoveReply reply = await_move(position, channel_->send(request));
        time_used_ += reply.time;
        return reply;
    } catch (const EngineFault&) {
        discard_process();
        throw;
    }
}

std::optional<std::uint64_t> RemoteEngine::peak_memory() const {
    if (!channel_) return earlier_peak_memory_;
    return std::max(earlier_peak_memory_, channel_->process().peak_memory());
}

void RemoteEngine::launch() {
    try {
        channel_.emplace(settings_.command, settings_.send_delay, stop_);
    } catch (const std::runtime_error& error) {
        throw EngineFault(Fault::crash, error.what());
    }
}

void RemoteEngine::await_ok(Clock::time_point deadline) {
    while (const std::optional<std::string> line = channel_->receive(deadline)) {
        const std::string text = lower_case(*line);
        if (text == "ok") return;
        if (text.starts_with("error") || text.starts_with("unknown")) {
            throw EngineFault(Fault::bad_reply,
                              fmt::format("it refused the board with '{}'", excerpt(*line)));
        }
    }
    throw EngineFault(Fault::time,
                      fmt::format("it did not answer START within {} s", start_timeout.count()));
}

MoveReply RemoteEngine::await_move(const Position& position, Clock::time_point start) {
    const Milliseconds limit =
        std::min(settings_.turn_time, game_time_left().value_or(unlimited_time));
    const Milliseconds allowed = limit + settings_.tolerance;
    MoveReply reply;
    while (const std::optional<std::string> line = channel_->receive(start + allowed)) {
        if (is_remark(*line)) {
            if (const std::optional<int> plies = announced_win(*line)) reply.announced_win = plies;
            continue;
        }
        reply.time = Clock::now() - start;
        if (reply.time > allowed) break;
        reply.late = reply.time > limit;
        reply.move = parse_move_reply(*line, position);
        return reply;
    }
    throw EngineFault(Fault::time, fmt::format("it did not move within {} ms", allowed.count()));
}

std::optional<Milliseconds> RemoteEngine::game_time_left() const {
    if (!settings_.game_time) return std::nullopt;
    return std::chrono::floor<Milliseconds>(*settings_.game_time - time_used_);
}

void RemoteEngine::discard_process() {
    earlier_peak_memory_ = peak_memory();
    channel_.reset();
}

}  // namespace pentad
