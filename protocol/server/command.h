#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/cell.h"
#include "engine/core/score.h"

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
/// Everything from BOARD or `yxboard` to DONE.
struct Board {
    std::vector<OwnedStone> stones;
    bool wants_move = true;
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
struct End {};

/// `yxshowinfo`, which only Yixin-Board sends.
struct YixinGreeting {};
struct Stop {};
struct ClearHash {};
struct ShowFouls {};
/// Everything from `yxblock` or `yxblockundo` to DONE.
struct BlockMoves {
    std::vector<Point> points;
    bool is_undo = false;
};
struct UnblockAll {};
/// `yxnbest` and `yxsearchdefend`.
struct RankMoves {
    int count = 1;
};
/// `yxbalanceone` and `yxbalancetwo`.
struct Balance {
    /// What the position should then be worth to the side that is now to move.
    Score target = draw_score;
    bool includes_reply = false;
};
/// `yxswap2step1` to `yxswap2step3`.
struct Swap2Step {
    /// How many the board holds at that step.
    std::size_t stone_count = 0;
};

// Bad input is a command too, so that its reply keeps its place in the order.
struct Malformed {
    std::string cause;
};
struct Unknown {
    std::string cause;
};

}  // namespace command

using Command =
    std::variant<command::Start, command::Restart, command::Begin, command::Turn, command::Board,
                 command::Swap2Board, command::Takeback, command::Play, command::Info,
                 command::About, command::End, command::YixinGreeting, command::Stop,
                 command::ClearHash, command::ShowFouls, command::BlockMoves, command::UnblockAll,
                 command::RankMoves, command::Balance, command::Swap2Step, command::Malformed,
                 command::Unknown>;

}  // namespace pentad::server
