#pragma once

#include <iosfwd>

namespace pentad::server {

/// Plays as a Gomocup engine, until END or until the input ends and every command has its reply.
/// Another thread reads `input`, which must therefore not be tied to `output`.
void run_session(std::istream& input, std::ostream& output);

}  // namespace pentad::server
