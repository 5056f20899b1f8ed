#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pentad {

/// The ways in which an engine forfeits a game.
enum class Fault : std::uint8_t { time, crash, illegal_move, foul, bad_reply };

inline constexpr std::array all_faults{Fault::time, Fault::crash, Fault::illegal_move, Fault::foul,
                                       Fault::bad_reply};

[[nodiscard]] constexpr std::string_view name_of(Fault fault) {
    constexpr std::array<std::string_view, all_faults.size()> names{"time", "crash", "illegal move",
                                                                    "foul", "bad reply"};
    return names[static_cast<std::size_t>(fault)];
}

/// Its message says what the engine did, as in "it played 7,7, which is taken".
class EngineFault : public std::runtime_error {
public:
    EngineFault(Fault fault, const std::string& detail)
        : std::runtime_error(detail), fault_(fault) {}

    [[nodiscard]] Fault fault() const { return fault_; }

private:
    Fault fault_;
};

/// Thrown out of a wait for an engine when the caller has asked to stop.
class Stopped : public std::exception {};

}  // namespace pentad
