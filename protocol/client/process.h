#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/search/limits.h"

namespace pentad {

/// A child program with pipes to its stdin and stdout. It shares our stderr, but not our Ctrl-C.
/// The thread that starts it has to outlive it.
class Process {
public:
    /// Takes a program's path, or a command line quoted as is usual on this system. Throws
    /// std::runtime_error with the cause if the program cannot be run.
    explicit Process(const std::string& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Kills the child and everything that it started.
    ~Process();

    /// Never waits or fails: what a dead or deaf child does not take is lost.
    void write(std::string_view bytes);

    /// Appends the next output to `buffer`, waiting up to `timeout` for some. Returns false once
    /// the child has closed its output.
    [[nodiscard]] bool read(std::string& buffer, Milliseconds timeout);

    /// The most physical memory that it has held, in bytes, where the system tells.
    [[nodiscard]] std::optional<std::uint64_t> peak_memory() const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace pentad
