#pragma once

#include <optional>
#include <string_view>

#include "tools/play/session.h"

namespace pentad::play {

/// Plays on the whole terminal, until the person quits or a signal arrives, and returns the exit
/// status. Empty, at once, if there is no such terminal.
[[nodiscard]] std::optional<int> run_screen(Session& session, std::string_view greeting);

}  // namespace pentad::play
