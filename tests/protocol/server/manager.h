#pragma once

#include <condition_variable>
#include <istream>
#include <mutex>
#include <streambuf>
#include <string>
#include <thread>
#include <vector>

#include "engine/core/position.h"

namespace pentad::test {

using Lines = std::vector<std::string>;

/// A stream between two threads that blocks as an operating system's pipe does.
class Pipe : public std::streambuf {
public:
    void close();

protected:
    std::streamsize xsputn(const char* text, std::streamsize count) override;
    int_type underflow() override;

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::string written_;
    std::string being_read_;
    bool is_closed_ = false;
};

/// The manager's end of a session that runs on another thread.
class Manager {
public:
    Manager();
    ~Manager();

    /// Sends the text and one line feed.
    void send(const std::string& text);
    /// Waits for the next line that is not a MESSAGE. Empty once the session has ended.
    std::string reply();
    std::string ask(const std::string& text);
    /// Waits for the next line of any kind. Empty once the session has ended.
    std::string line();
    /// The text of every MESSAGE since the last call.
    Lines take_messages();
    /// Ends the input and returns the replies that were still to come.
    Lines finish();

private:
    Pipe to_engine_;
    Pipe from_engine_;
    Lines messages_;
    std::jthread session_;
};

/// The BOARD command that asks for a move by the side to move.
[[nodiscard]] std::string board_command(const Position& position);

/// The cell of a reply that is exactly "x,y", or else Cell::none().
[[nodiscard]] Cell move_of(const std::string& reply);

[[nodiscard]] inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

}  // namespace pentad::test
