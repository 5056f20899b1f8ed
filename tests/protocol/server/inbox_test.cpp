#include "protocol/server/inbox.h"

#include <sstream>
#include <thread>

#include <doctest/doctest.h>

#include "protocol/server/command_reader.h"

namespace pentad::server {
namespace {

void push_script(Inbox& inbox, const std::string& script) {
    std::istringstream input(script);
    CommandReader reader(input);
    while (const std::optional<Command> command = reader.next()) inbox.push({*command, {}});
}

bool interrupts(const std::string& script) {
    Inbox during;
    const std::stop_token running = during.begin_search();
    push_script(during, script);

    Inbox before;
    push_script(before, script);
    CHECK(before.begin_search().stop_requested() == running.stop_requested());
    return running.stop_requested();
}

TEST_CASE("END and timeout_turn 0 interrupt only behind nothing but INFO") {
    CHECK(interrupts("END"));
    CHECK(interrupts("info TIMEOUT_TURN 0"));
    CHECK(interrupts("INFO time_left 5\nINFO evaluate 1,1\n\nEND"));
    CHECK(interrupts("INFO rule x\nINFO timeout_turn 0\nTURN 1,1"));

    CHECK_FALSE(interrupts(""));
    CHECK_FALSE(interrupts("INFO timeout_turn 1\nINFO time_left 0\nINFO timeout_turn zero"));
    for (const std::string other : {"TURN 1,1", "START 15", "RESTART", "ABOUT", "?", "TURN"}) {
        CAPTURE(other);
        CHECK_FALSE(interrupts(other + "\nINFO timeout_turn 0\nEND"));
    }
}

TEST_CASE("yxstop interrupts from behind anything, and so do Yixin-Board's END and START") {
    CHECK(interrupts("YXSTOP"));
    CHECK(interrupts("yxhashclear\nTURN 1,1\nyxstop"));
    CHECK(interrupts("yxshowinfo\nyxhashclear\nend"));
    CHECK(interrupts("yxshowinfo\nyxhashclear\nstart 15"));
    CHECK_FALSE(interrupts("yxshowinfo\nyxhashclear\nyxshowforbid\nturn 1,1"));
}

TEST_CASE("any request stops pondering, and so does the end of input") {
    Inbox inbox;
    std::stop_token pondering = inbox.begin_pondering();
    CHECK_FALSE(pondering.stop_requested());
    push_script(inbox, "INFO time_left 5");
    CHECK(pondering.stop_requested());
    CHECK(inbox.begin_pondering().stop_requested());

    REQUIRE(inbox.pop());
    pondering = inbox.begin_pondering();
    CHECK_FALSE(pondering.stop_requested());
    inbox.close();
    CHECK(pondering.stop_requested());
    CHECK(inbox.begin_pondering().stop_requested());
}

TEST_CASE("an interruption belongs to the search just before it") {
    Inbox inbox;
    push_script(inbox, "BEGIN\nTURN 1,1\nINFO timeout_turn 0\nINFO timeout_turn 9\nTURN 2,2");
    REQUIRE(inbox.pop());
    CHECK_FALSE(inbox.begin_search().stop_requested());
    REQUIRE(inbox.pop());
    CHECK(inbox.begin_search().stop_requested());
    while (!std::holds_alternative<command::Turn>(inbox.pop().value().command)) {
    }
    CHECK_FALSE(inbox.begin_search().stop_requested());
}

TEST_CASE("many times the inbox's capacity passes through it in order") {
    const std::string padding(4000, 'x');
    const std::size_t count = 4 * Inbox::capacity_bytes / padding.size();
    Inbox inbox;
    const std::jthread writer([&] {
        for (std::size_t i = 0; i < count; ++i) {
            inbox.push({command::Info{std::to_string(i), padding}, {}});
        }
        inbox.close();
    });
    std::size_t received = 0;
    while (const std::optional<Request> request = inbox.pop()) {
        CHECK(std::get<command::Info>(request->command).key == std::to_string(received++));
    }
    CHECK(received == count);
}

}  // namespace
}  // namespace pentad::server
