#pragma once

#include <cstdint>

#include "engine/core/position.h"
#include "engine/eval/network.h"
#include "engine/search/budget.h"
#include "engine/search/table.h"
#include "engine/search/tuning.h"

namespace pentad {

/// What the threads of one search share.
struct SearchJob {
    const Position& position;
    const Network& network;
    const Tuning& tuning;
    Table& table;
    Budget& budget;
    std::uint64_t seed;
};

/// The leading thread also runs the VCT solver, grows the table and decides when to stop.
enum class Role : std::uint8_t { leader, helper };

}  // namespace pentad
