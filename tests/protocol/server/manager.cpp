#include "tests/protocol/server/manager.h"

#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "protocol/server/session.h"
#include "protocol/text.h"

namespace pentad::test {

void Pipe::close() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
}

std::streamsize Pipe::xsputn(const char* text, std::streamsize count) {
    const std::scoped_lock lock(mutex_);
    written_.append(text, count);
    changed_.notify_all();
    return count;
}

Pipe::int_type Pipe::underflow() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_closed_ || !written_.empty(); });
    being_read_ = std::exchange(written_, {});
    setg(being_read_.data(), being_read_.data(), being_read_.data() + being_read_.size());
    return being_read_.empty() ? traits_type::eof() : traits_type::to_int_type(being_read_.front());
}

Manager::Manager()
    : session_([this] {
          std::istream input(&to_engine_);
          std::ostream output(&from_engine_);
          server::run_session(input, output);
          from_engine_.close();
      }) {}

Manager::~Manager() {
    send("END");
}

void Manager::send(const std::string& text) {
    std::ostream(&to_engine_) << text + '\n';
}

std::string Manager::line() {
    std::string text;
    std::getline(std::istream(&from_engine_), text);
    return text;
}

std::string Manager::reply() {
    constexpr std::string_view prefix = "MESSAGE ";
    std::string text = line();
    for (; text.starts_with(prefix); text = line()) messages_.push_back(text.substr(prefix.size()));
    return text;
}

std::string Manager::ask(const std::string& text) {
    send(text);
    return reply();
}

Lines Manager::take_messages() {
    return std::exchange(messages_, {});
}

Lines Manager::finish() {
    to_engine_.close();
    Lines replies;
    for (std::string text = reply(); !text.empty(); text = reply()) replies.push_back(text);
    return replies;
}

std::string board_command(const Position& position) {
    std::string text = "BOARD\n";
    for (const auto [cell, color] : position.stones()) {
        text +=
            fmt::format("{},{},{}\n", cell.x(), cell.y(), color == position.side_to_move() ? 1 : 2);
    }
    for (const Cell cell : position.dead_cells())
        text += fmt::format("{},{},3\n", cell.x(), cell.y());
    return text + "DONE";
}

Cell move_of(const std::string& reply) {
    const std::size_t comma = reply.find(',');
    const int x = parse_number<int>(reply.substr(0, comma)).value_or(-1);
    const int y = parse_number<int>(reply.substr(comma + 1)).value_or(-1);
    const bool is_cell = BoardSize{max_board_side, max_board_side}.contains(x, y);
    return comma != std::string::npos && is_cell ? Cell(x, y) : Cell::none();
}

}  // namespace pentad::test
