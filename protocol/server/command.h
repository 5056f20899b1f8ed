#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/cell.h"

namespace pentad::server {

/// Coordinates as they were sent: unlike a Cell, they may lie off the board.
struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

/// The protocol knows no colours. The continuous game's dead stones are nobody's.
enum class Owner : std::uint8_t { engine, opponent, nobody };

struct OwnedStone {
    Point point;
    Owner owner{};
};

namespace command {

/// START and RECTSTART.
struct Start {
    BoardSize size;
};
struct Restart {};
struct Begin {};
struct Turn {
    Point point;
};
/// Everything from BOARD to DONE.
struct Board {
    std::vector<OwnedStone> stones;
};
/// Everything from SWAP2BOARD to DONE.
struct Swap2Board {
    /// In the order played, black first.
    std::vector<Point> stones;
};
struct Takeback {
    Point point;
};
struct Play {
    Point point;
};
struct Info {
    /// In lower case.
    std::string key;
    std::string value;
    /// The line was too long, so the value is incomplete.
    bool is_cut = false;
};
struct About {};
/// `yxshowinfo`, which only Yixin-Board sends.
struct YixinGreeting {};
struct End {};

// Bad input is a command too, so that its reply keeps its place in the order.
struct Malformed {
    std::string cause;
};
struct Unknown {
    std::string cause;
};

}  // namespace command

using Command = std::variant<command::Start, command::Restart, command::Begin, command::Turn,
                             command::Board, command::Swap2Board, command::Takeback, command::Play,
                             command::Info, command::About, command::YixinGreeting, command::End,
                             command::Malformed, command::Unknown>;

}  // namespace pentad::server
