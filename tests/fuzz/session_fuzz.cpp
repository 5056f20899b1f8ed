#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string>

#include "protocol/server/session.h"
#include "protocol/text.h"

namespace {

/// INFO may come anywhere, so this precedes every line and keeps each search small.
constexpr std::string_view small_search = "INFO max_node 20\nINFO max_memory 33554432\n";

bool is_protocol_line(const std::string& line) {
    if (line == "OK" || line == "SWAP") return true;
    if (line.starts_with("FORBID ")) return line.ends_with('.');
    for (const auto* prefix : {"MESSAGE ", "ERROR ", "UNKNOWN ", "name=", "INFO "}) {
        if (line.starts_with(prefix)) return true;
    }
    const auto is_move = [](std::string_view word) {
        return std::ranges::count(word, ',') == 1 &&
               word.find_first_not_of("0123456789,") == std::string_view::npos;
    };
    const std::vector<std::string_view> words = pentad::split(line);
    return !words.empty() && words.size() <= 3 && std::ranges::all_of(words, is_move);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string script(data, data + size);
    const std::string lowered = pentad::lower_case(script);
    // That key would open whatever path the fuzzer made up. Networks have their own target.
    if (lowered.find("network") != std::string::npos) return 0;

    std::stringstream input;
    std::size_t commands = 0;
    std::istringstream lines(script);
    for (std::string line; std::getline(lines, line); ++commands) {
        input << small_search << line << '\n';
    }
    std::stringstream output;
    pentad::server::run_session(input, output);

    const bool may_label = lowered.find("show_detail") != std::string::npos;
    std::size_t replies = 0;
    for (std::string line; std::getline(output, line);) {
        if (!is_protocol_line(line)) std::abort();
        if (line.starts_with("INFO ") && !may_label) std::abort();
        const bool is_reply = !line.starts_with("MESSAGE ") && !line.starts_with("INFO ");
        if (is_reply && ++replies > commands) std::abort();
    }
    return 0;
}
