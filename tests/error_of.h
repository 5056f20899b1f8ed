#pragma once

#include <exception>
#include <string>

namespace pentad::test {

/// The message of the exception that an action throws, or "no error".
std::string error_of(const auto& action) {
    try {
        static_cast<void>(action());
    } catch (const std::exception& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace pentad::test
