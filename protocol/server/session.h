#pragma once

#include <filesystem>
#include <iosfwd>

namespace pentad::server {

/// Plays as a Gomocup engine, until END or until the input ends and every command has its reply.
/// Another thread reads `input`, which must therefore not be tied to `output`.
/// `program_folder` is where a settings file may lie.
void run_session(std::istream& input, std::ostream& output,
                 const std::filesystem::path& program_folder = {});

}  // namespace pentad::server
