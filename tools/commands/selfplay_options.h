#pragma once

#include "tools/cli/options.h"
#include "tools/train/selfplay.h"

namespace pentad {

/// Adds --rule, --nodes, --size and --network, which `selfplay` and `tune` share.
void add_selfplay_options(Options& options, SelfplaySettings& settings);

}  // namespace pentad
