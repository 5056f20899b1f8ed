#include "protocol/server/session.h"

#include <algorithm>
#include <random>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "engine/level.h"
#include "engine/swap2.h"
#include "protocol/server/command_reader.h"
#include "protocol/server/game.h"
#include "protocol/server/inbox.h"
#include "protocol/server/output.h"
#include "protocol/server/settings.h"

namespace pentad::server {
namespace {

/// Runs commands one at a time. A handler refuses its command by throwing before it changes the
/// game.
class Session {
public:
    Session(Inbox& inbox, std::ostream& output, const std::filesystem::path& program_folder)
        : inbox_(inbox), output_(output), settings_(program_folder) {}

    void run() {
        while (const std::optional<Request> request = inbox_.pop()) {
            asked_at_ = std::max(request->read_at, replied_at_);
            try {
                std::visit([this](const auto& command) { handle(command); }, request->command);
            } catch (const std::exception& error) {
                handle(command::Malformed{error.what()});
            }
        }
    }

private:
    void handle(const command::Start& start) {
        game_ = Game(start.size);
        engine_.new_game();
        settings_.game_clock().new_game();
        reply("OK");
    }

    void handle(const command::Restart& /*restart*/) { handle(command::Start{game().size()}); }

    void handle(const command::Begin& /*begin*/) {
        if (!game().is_empty()) throw std::invalid_argument("BEGIN needs an empty board");
        move_in(game());
    }

    void handle(const command::Turn& turn) {
        Game next = game();
        next.place({turn.point, Owner::opponent});
        move_in(std::move(next));
    }

    void handle(const command::Board& board) {
        Game next(game().size());
        for (const OwnedStone stone : board.stones) next.place(stone);
        move_in(std::move(next));
    }

    void handle(const command::Swap2Board& board) {
        const BoardSize size = game().size();
        settings_.require_playable();
        // White is to move after three stones or five, so we judge them as white.
        const Position position =
            Game(size, board.stones, Owner::opponent).position(settings_.rule());
        const Swap2Turn turn = play_swap2(engine_, position, settings_.limits(asked_at_),
                                          settings_.seed(), inbox_.begin_search());
        message(progress_text(turn));

        std::vector<Point> stones = board.stones;
        for (const Cell move : turn.moves) stones.push_back({move.x(), move.y()});
        // A TURN can only be the opponent's choice or answer: white's, unless we have taken white.
        game_ = Game(size, stones, turn.moves.size() == 1 ? Owner::opponent : Owner::engine);
        reply(reply_text(std::span(stones).last(turn.moves.size())));
        charge_clock();
    }

    void handle(const command::Takeback& takeback) {
        game().remove(takeback.point);
        reply("OK");
    }

    void handle(const command::Play& play) {
        game().place({play.point, Owner::engine});
        reply(reply_text({&play.point, 1}));
    }

    void handle(const command::Info& info) {
        try {
            settings_.apply(info, engine_);
        } catch (const std::exception& error) {
            message(fmt::format("ignored INFO {}: {}", info.key, error.what()));
        }
    }

    void handle(const command::About& /*about*/) {
        reply(R"(name="Pentad", version=")" PENTAD_VERSION R"(", author="The Pentad authors")");
    }

    void handle(const command::YixinGreeting& /*greeting*/) {
        settings_.expect_yixin_board();
        handle(command::Unknown{"command 'yxshowinfo'"});
    }

    /// The reader has closed the inbox behind it.
    void handle(const command::End& /*end*/) {}

    void handle(const command::Malformed& malformed) { reply("ERROR " + malformed.cause); }
    void handle(const command::Unknown& unknown) { reply("UNKNOWN " + unknown.cause); }

    /// Finds our move in `next`, which only then becomes the game.
    void move_in(Game next) {
        settings_.require_playable();
        const Position position = next.position(settings_.rule());
        if (position.is_full()) throw std::invalid_argument("the board is full");
        // A manager that asks again counts fives differently, and would take an ERROR as a forfeit.
        if (std::ranges::any_of(position.stones(),
                                [&](Stone stone) { return position.wins(stone); })) {
            message("the board already has five in a row");
        }

        const Cell move = search(position);
        game_ = std::move(next);
        handle(command::Play{{move.x(), move.y()}});
        charge_clock();
    }

    void charge_clock() { settings_.game_clock().charge(replied_at_ - asked_at_); }

    Cell search(const Position& position) {
        const Limits limits = settings_.limits(asked_at_);
        const auto show = [&](const Report& report) {
            message(progress_text(report, position.size()));
        };
        const auto show_news = [&](const Report& report) {
            if (is_worth_a_line(report, limits)) show(report);
        };
        const Level level = settings_.level();
        std::uint64_t seed = settings_.seed();
        // A person should not meet the same game twice. Full strength stays repeatable.
        if (seed == 0 && !level.is_full_strength()) seed = std::random_device()();
        engine_.set_seed(seed);
        const Report last = think_at_level(engine_, level, seed, position, limits, show_news,
                                           inbox_.begin_search());
        if (!is_worth_a_line(last, limits)) show(last);
        return last.move();
    }

    Game& game() {
        if (!game_) throw std::invalid_argument("no board yet: send START first");
        return *game_;
    }

    void reply(std::string_view text) {
        // Before the write, because a manager may suspend us the moment that it has the line.
        replied_at_ = Clock::now();
        write_line(output_, text);
    }

    void message(const std::string& text) { write_line(output_, "MESSAGE " + text); }

    Inbox& inbox_;
    std::ostream& output_;
    Engine engine_;
    Settings settings_;
    std::optional<Game> game_;
    Clock::time_point asked_at_;
    Clock::time_point replied_at_;
};

}  // namespace

void run_session(std::istream& input, std::ostream& output,
                 const std::filesystem::path& program_folder) {
    Inbox inbox;
    Session session(inbox, output, program_folder);
    // The reader stops at END, so this thread is never left blocked in a read when we join it.
    const std::jthread input_thread([&] {
        CommandReader reader(input);
        while (std::optional<Command> command = reader.next()) {
            inbox.push({std::move(*command), Clock::now()});
        }
        inbox.close();
    });
    session.run();
}

}  // namespace pentad::server
