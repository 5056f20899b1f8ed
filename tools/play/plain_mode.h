#pragma once

#include <iosfwd>
#include <string_view>

#include "tools/play/session.h"

namespace pentad::play {

/// Plays line by line, until the person quits or the input ends.
void run_plain(Session& session, std::string_view greeting, std::istream& input,
               std::ostream& output);

}  // namespace pentad::play
