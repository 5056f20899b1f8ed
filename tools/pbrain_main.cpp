#include <cstdio>
#include <filesystem>
#include <iostream>
#include <string_view>

#include <fmt/core.h>

#include "protocol/server/session.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace {

constexpr std::string_view usage = R"(Usage: pbrain-pentad [--help | --version]

A Gomoku engine for managers such as Piskvork. With no arguments it speaks the
Gomocup protocol on standard input and output:

  START 15                 an empty 15x15 board
  INFO timeout_turn 1000   milliseconds a move
  TURN 7,7                 your move; the engine answers with its own
  END                      exit

To play in a terminal, run: pentad play
)";

void prepare_standard_streams() {
#ifdef _WIN32
    // In text mode a stray byte 0x1a would end the input.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
}

/// Managers start an engine in a folder of their own. Empty if the system does not say.
std::filesystem::path program_folder() {
#ifdef _WIN32
    constexpr DWORD longest_path = 32768;
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return std::filesystem::path(name).parent_path();
#else
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
#endif
}

}  // namespace

int main(int argc, char** argv) {
    for (int i = 1; i < argc; ++i) {
        const std::string_view argument = argv[i];
        if (argument == "--force-utf8") continue;  // Yixin-Board passes it; our output is ASCII.
        if (argument == "--help" || argument == "-h") {
            fmt::print("{}", usage);
            return 0;
        }
        if (argument == "--version") {
            fmt::print("pbrain-pentad {}\n", PENTAD_VERSION);
            return 0;
        }
        fmt::print(stderr, "pbrain-pentad: unknown argument '{}'; try --help\n", argument);
        return 2;
    }
    prepare_standard_streams();
    pentad::server::run_session(std::cin, std::cout, program_folder());
}
