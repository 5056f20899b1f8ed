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
#include "protocol/server/progress.h"
#include "protocol/server/settings.h"
#include "protocol/server/yixin_output.h"
#include "protocol/server/yixin_search.h"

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
                if (awaits_opponent_ && settings_.may_ponder()) ponder();
            } catch (const std::exception& error) {
                handle(command::Malformed{error.what()});
            }
        }
    }

private:
    void handle(const command::Start& start) {
        // Yixin-Board sends START before every position, and `yxhashclear` when it means that.
        start_game(start.size, settings_.is_yixin_board());
    }

    void handle(const command::Restart& /*restart*/) { start_game(game().size(), false); }

    void handle(const command::Begin& /*begin*/) {
        if (!game().is_empty()) throw std::invalid_argument("BEGIN needs an empty board");
        move_in(game());
    }

    void handle(const command::Turn& turn) {
        Game next = game();
        if (settings_.is_yixin_board()) {
            // Its `yxboard` may have given us the side that the person plays.
            next = next.for_side_to_move();
            next.make_move(turn.point);
        } else {
            next.place({turn.point, Owner::opponent});
        }
        move_in(next.for_side_to_move());
    }

    void handle(const command::Board& board) {
        Game next(game().size());
        for (const OwnedStone stone : board.stones) next.place(stone);
        if (board.wants_move) {
            move_in(std::move(next));
        } else {
            set_game(std::move(next));
        }
    }

    void handle(const command::Swap2Board& board) {
        const BoardSize size = game().size();
        // White is to move after three stones or five, so we judge them as white.
        const Swap2Turn turn = swap2_turn_in(Game(size, board.stones, Owner::opponent));

        std::vector<Point> stones = board.stones;
        for (const Cell move : turn.moves) stones.push_back({move.x(), move.y()});
        // A TURN can only be the opponent's choice or answer: white's, unless we have taken white.
        set_game(Game(size, stones, turn.moves.size() == 1 ? Owner::opponent : Owner::engine));
        reply(reply_text(turn.moves));
        charge_clock();
    }

    void handle(const command::Takeback& takeback) {
        game().remove(takeback.point);
        awaits_opponent_ = false;
        reply("OK");
    }

    void handle(const command::Play& play) {
        const Cell move = game().cell_at(play.point);
        play_moves(game(), {&move, 1});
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
        for (const std::string& text : greeting_messages()) message(text);
    }

    /// The inbox has stopped whatever search came before it.
    void handle(const command::Stop& /*stop*/) { awaits_opponent_ = false; }

    void handle(const command::ClearHash& /*clear*/) { engine_.new_game(); }

    void handle(const command::ShowFouls& /*show*/) {
        reply(fouls_text(game().for_side_to_move().position(settings_.rule())));
    }

    void handle(const command::BlockMoves& block) {
        CellSet cells;
        for (const Point point : block.points) cells.insert(game().cell_at(point));
        blocked_ = block.is_undo ? blocked_ - cells : blocked_ | cells;
    }

    void handle(const command::UnblockAll& /*unblock*/) { blocked_ = {}; }

    void handle(const command::RankMoves& rank) { analyse(rank); }
    void handle(const command::Balance& balance) { analyse(balance); }

    /// Yixin-Board places the stones itself, and sends the whole board before the next move.
    void handle(const command::Swap2Step& step) {
        const Game judged = step.stone_count == 0 ? Game(game().size()) : game().for_side_to_move();
        if (judged.stone_count() != step.stone_count) {
            throw std::invalid_argument(fmt::format("this step of Swap2 needs {} stones, not {}",
                                                    step.stone_count, judged.stone_count()));
        }
        const Swap2Turn turn = swap2_turn_in(judged);
        awaits_opponent_ = false;
        replied_at_ = Clock::now();
        for (const std::string& text : swap2_messages(step.stone_count, turn.moves)) message(text);
        charge_clock();
    }

    /// The reader has closed the inbox behind it.
    void handle(const command::End& /*end*/) {}

    void handle(const command::Malformed& malformed) { reply("ERROR " + malformed.cause); }
    void handle(const command::Unknown& unknown) { reply("UNKNOWN " + unknown.cause); }

    void start_game(BoardSize size, bool keeps_hash) {
        set_game(Game(size));
        if (!keeps_hash) engine_.new_game();
        settings_.game_clock().new_game();
        reply("OK");
    }

    /// Finds our move in `next`, which only then becomes the game.
    void move_in(Game next) {
        const Position position = position_to_search(next);
        const Limits limits = limits_in(position);
        // The instinct of the low levels knows nothing of blocked moves.
        const Level level = limits.moves ? Level() : settings_.level();
        std::uint64_t seed = settings_.seed();
        // A person should not meet the same game twice. Full strength stays repeatable.
        if (seed == 0 && !level.is_full_strength()) seed = std::random_device()();
        engine_.set_seed(seed);

        Progress progress = progress_of(position, limits);
        const auto show = [&](const Report& report) { progress.update({&report, 1}); };
        const Cell move =
            think_at_level(engine_, level, seed, position, limits, show, inbox_.begin_search())
                .move();
        engine_.set_seed(settings_.seed());
        progress.finish();
        play_moves(std::move(next), {&move, 1});
        charge_clock();
        awaits_opponent_ = true;
    }

    /// Searches for the side to move, at full strength and free of charge.
    template <typename Analysis>
    void analyse(const Analysis& analysis) {
        Game next = game().for_side_to_move();
        const Position position = position_to_search(next);
        const Limits limits = limits_in(position);
        Progress progress = progress_of(position, limits);
        const auto show = [&](std::span<const Report> lines) { progress.update(lines); };
        const std::vector<Cell> moves =
            run_analysis(analysis, engine_, position, limits, show, inbox_.begin_search());
        progress.finish();
        play_moves(std::move(next), moves);
    }

    Swap2Turn swap2_turn_in(const Game& judged) {
        settings_.require_playable();
        Swap2Turn turn =
            play_swap2(engine_, judged.position(settings_.rule()), settings_.limits(asked_at_),
                       settings_.seed(), inbox_.begin_search());
        message(progress_text(turn));
        return turn;
    }

    /// Fills the hash table from the opponent's side, and goes on after a command that leaves the
    /// game as it was.
    void ponder() {
        const std::stop_token stop = inbox_.begin_pondering();
        if (stop.stop_requested()) return;
        const Position position = game().for_side_to_move().position(settings_.rule());
        if (position.outcome() || position.is_full()) return;
        const Limits given = settings_.limits(Clock::now());
        const Limits limits{.nodes = given.nodes, .depth = given.depth, .is_follow_up = true};
        const Report report = engine_.think(position, limits, {}, stop);
        awaits_opponent_ = stop.stop_requested();
        if (!awaits_opponent_ || is_worth_a_line(report, given)) {
            message(fmt::format("pondered depth {} nodes {}", report.depth, report.nodes));
        }
    }

    Position position_to_search(const Game& next) {
        settings_.require_playable();
        Position position = next.position(settings_.rule());
        if (position.is_full()) throw std::invalid_argument("the board is full");
        // A manager that asks again counts fives differently, and would take an ERROR as a forfeit.
        if (std::ranges::any_of(position.stones(),
                                [&](Stone stone) { return position.wins(stone); })) {
            message("the board already has five in a row");
        }
        return position;
    }

    Limits limits_in(const Position& position) {
        Limits limits = settings_.limits(asked_at_);
        limits.moves = unblocked_moves(position, blocked_);
        // Yixin-Board waits for a move even after an ERROR.
        if (limits.moves && limits.moves->empty()) {
            message("every legal move is blocked, so the blocks are ignored");
            limits.moves.reset();
        }
        return limits;
    }

    Progress progress_of(const Position& position, const Limits& limits) {
        return {output_, limits, position.size(), settings_.axes(), settings_.detail()};
    }

    /// Replies with moves that take turns, ours first. We go on with the side that made the last.
    void play_moves(Game next, std::span<const Cell> moves) {
        for (const Cell move : moves) {
            if (move != moves.front()) next = next.for_side_to_move();
            next.make_move({move.x(), move.y()});
        }
        set_game(std::move(next));
        reply(reply_text(moves));
    }

    void charge_clock() { settings_.game_clock().charge(replied_at_ - asked_at_); }

    void set_game(Game next) {
        game_ = std::move(next);
        awaits_opponent_ = false;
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

    void message(const std::string& text) { write_message(output_, text); }

    Inbox& inbox_;
    std::ostream& output_;
    Engine engine_;
    Settings settings_;
    std::optional<Game> game_;
    /// They outlive START, as Yixin-Board's marks do.
    CellSet blocked_;
    /// We have just moved in a game, and pondering has work left.
    bool awaits_opponent_ = false;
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
