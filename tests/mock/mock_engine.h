#pragma once

#include <string_view>

#include <fmt/core.h>

#include "protocol/client/remote_engine.h"

namespace pentad::test {

/// Runs mock_engine.cpp with these arguments, and with more time than a loaded machine needs.
inline EngineSettings mock_engine(std::string_view arguments) {
    return {.command = fmt::format("\"{}\" {}", PENTAD_MOCK_ENGINE, arguments),
            .turn_time = std::chrono::seconds(20)};
}

}  // namespace pentad::test
