#include <sstream>

#include <doctest/doctest.h>

#include "protocol/files/file.h"
#include "protocol/server/session.h"
#include "protocol/server/settings_file.h"
#include "tests/protocol/server/manager.h"
#include "tests/scratch_folder.h"

namespace pentad::test {
namespace {

using doctest::Contains;

/// What the engine prints for one move, with that settings file and those INFO lines.
doctest::String output_with(std::string_view settings, const std::string& info) {
    const ScratchFolder folder;
    write_file(folder / server::settings_file_name, settings, IfExists::fail);
    std::istringstream input("START 15\nINFO max_depth 2\n" + info + "TURN 7,7\n");
    std::ostringstream output;
    server::run_session(input, output, folder.path());
    return output.str().c_str();
}

const Contains no_search("MESSAGE depth 0 ");

TEST_CASE("INFO level sets the level, and a wrong one is ignored aloud") {
    CHECK(output_with("", "INFO level 1\n") == no_search);
    CHECK(output_with("", "") != no_search);
    CHECK(output_with("", "INFO level 11\n") == Contains("expected a level from 1 to 10"));
}

TEST_CASE("the settings file counts only against a person, and INFO level overrides it") {
    const std::string_view easy = "\xEF\xBB\xBF[Pentad]\r\n; for Sunday\r\n Level=1 # easy";
    CHECK(output_with(easy, "INFO game_type 0\n") == no_search);
    CHECK(output_with(easy, "") != no_search);
    CHECK(output_with(easy, "INFO game_type 0\nINFO game_type 2\n") != no_search);
    CHECK(output_with(easy, "INFO game_type 0\nINFO game_type x\n") == no_search);
    CHECK(output_with(easy, "INFO level 10\nINFO game_type 0\n") != no_search);
    CHECK(output_with("\nlevle = 1", "INFO game_type 0\n") ==
          Contains("pentad.ini: line 2: expected a line such as 'level = 3'"));
}

TEST_CASE("a low level's random seed does not reach later analyses") {
    const auto analysis_after = [](const std::string& level) {
        Manager manager;
        CHECK(manager.ask("INFO max_node 3000\nINFO level " + level + "\nSTART 15") == "OK");
        CHECK(move_of(manager.ask("TURN 7,7")) != Cell::none());
        CHECK(manager.ask("RESTART") == "OK");
        manager.ask("YXBOARD\n7,7,2\n8,8,1\n9,7,2\nDONE\nYXNBEST 4");
        Lines scores;
        for (const std::string& message : manager.take_messages()) {
            if (message.starts_with('(')) scores.push_back(message.substr(0, message.find("nps")));
        }
        REQUIRE(scores.size() >= 4);
        return Lines(scores.end() - 4, scores.end());
    };
    CHECK(analysis_after("6") == analysis_after("10"));
}

}  // namespace
}  // namespace pentad::test
