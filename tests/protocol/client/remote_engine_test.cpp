#include "protocol/client/remote_engine.h"

#include <doctest/doctest.h>

#include "protocol/client/fault.h"
#include "protocol/files/file.h"
#include "protocol/files/move_string.h"
#include "tests/mock/mock_engine.h"
#include "tests/scratch_folder.h"

namespace pentad::test {
namespace {

/// Plays the engine's move and an answer far from it.
MoveReply play_turn(RemoteEngine& engine, Position& position) {
    const MoveReply reply = engine.think(position);
    position.play(reply.move);
    position.play({reply.move.x(), 10});
    return reply;
}

/// Plays up to that many turns of a new game.
std::optional<Fault> fault_within(int turns, RemoteEngine& engine) {
    Position position;
    try {
        engine.start_game(position.size(), position.rule());
        for (int turn = 0; turn < turns; ++turn) play_turn(engine, position);
    } catch (const EngineFault& fault) {
        return fault.fault();
    }
    return std::nullopt;
}

TEST_CASE("an engine is sent its limits, the board, and then single moves") {
    const ScratchFolder folder;
    EngineSettings settings = mock_engine(fmt::format("weak \"{}\"", (folder / "a log").string()));
    settings.nodes = 500;
    settings.memory_limit = 1024;
    settings.info = {{"seed", "3"}};
    {
        RemoteEngine engine(settings, {});
        Position position = parse_move_string("h8i9j8", {20, 15});
        engine.start_game(position.size(), Rule::caro);
        CHECK(play_turn(engine, position).move == Cell(0, 0));
        CHECK(play_turn(engine, position).move == Cell(1, 0));
        CHECK(engine.peak_memory().value_or(0) > 100'000);
    }
    CHECK(read_file(folder / "a log", 1000) ==
          "RECTSTART 20,15\nINFO timeout_turn 20000\nINFO timeout_match 0\nINFO max_memory 1024\n"
          "INFO game_type 1\nINFO rule 9\nINFO max_node 500\nINFO seed 3\n"
          "INFO time_left 2147483647\nBOARD\n7,7,2\n8,6,1\n9,7,2\nDONE\n"
          "INFO time_left 2147483647\nTURN 0,10\nEND\n");
}

TEST_CASE("an engine may begin with a byte-order mark") {
    RemoteEngine engine(mock_engine("marked"), {});
    CHECK_FALSE(fault_within(2, engine));
}

TEST_CASE("a faulty engine forfeits, and is restarted for the next game") {
    for (const auto& [behaviour, fault] :
         {std::pair{"crash", Fault::crash}, std::pair{"flood", Fault::bad_reply},
          std::pair{"nonsense", Fault::bad_reply}, std::pair{"taken", Fault::illegal_move},
          std::pair{"outside", Fault::illegal_move}}) {
        RemoteEngine engine(mock_engine(behaviour), {});
        CHECK(fault_within(2, engine) == fault);
        CHECK_FALSE(fault_within(1, engine));
    }
}

TEST_CASE("an engine that hangs or only chatters loses on time") {
    for (const char* behaviour : {"hang", "chatter"}) {
        EngineSettings settings = mock_engine(behaviour);
        settings.turn_time = Milliseconds(50);
        RemoteEngine engine(settings, {});
        CHECK(fault_within(2, engine) == Fault::time);
    }
}

TEST_CASE("a move past the limit is late within the tolerance, and loses beyond it") {
    EngineSettings settings = mock_engine("slow");
    settings.turn_time = Milliseconds(5);
    RemoteEngine strict(settings, {});
    CHECK(fault_within(1, strict) == Fault::time);

    settings.tolerance = std::chrono::seconds(20);
    RemoteEngine lenient(settings, {});
    lenient.start_game({}, Rule::freestyle);
    const MoveReply reply = lenient.think(Position());
    CHECK(reply.late);
    CHECK(reply.time > settings.turn_time);
}

TEST_CASE("the game clock adds the moves up") {
    EngineSettings settings = mock_engine("slow");
    settings.game_time = Milliseconds(70);
    RemoteEngine engine(settings, {});
    CHECK(fault_within(4, engine) == Fault::time);
}

TEST_CASE("the send delay holds a request back") {
    EngineSettings settings = mock_engine("weak");
    settings.send_delay = Milliseconds(40);
    RemoteEngine engine(settings, {});
    engine.start_game({}, Rule::freestyle);
    Position position;
    const Clock::time_point start = Clock::now();
    play_turn(engine, position);
    play_turn(engine, position);
    CHECK(Clock::now() - start >= settings.send_delay);
}

TEST_CASE("a stop request ends the wait for a hung engine") {
    std::stop_source stop;
    RemoteEngine engine(mock_engine("hang"), stop.get_token());
    engine.start_game({}, Rule::freestyle);
    Position position;
    play_turn(engine, position);
    stop.request_stop();
    CHECK_THROWS_AS(play_turn(engine, position), Stopped);
}

}  // namespace
}  // namespace pentad::test
