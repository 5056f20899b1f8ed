#include "tools/train/game_log.h"

#include <cstring>
#include <span>
#include <stdexcept>

#include <boost/crc.hpp>
#include <fmt/core.h>

#include "engine/core/cell_set.h"
#include "protocol/files/file.h"

namespace pentad {
namespace {

constexpr std::string_view magic = "PENTADG";
constexpr char format_version = 1;
constexpr std::size_t max_file_bytes = std::size_t{4} << 30U;

constexpr std::uint8_t no_outcome = 3;

/// The opening's cells and the scored moves follow it.
struct RecordHeader {
    std::uint8_t width;
    std::uint8_t height;
    Rule rule;
    std::uint8_t outcome;
    std::uint16_t opening_count;
    std::uint16_t move_count;
    /// Of the fields above, so that a damaged count is not taken for a cut-off end.
    std::uint16_t own_checksum;
    std::uint16_t body_checksum;
};

template <typename T>
std::string_view bytes_of(std::span<const T> values) {
    static_assert(std::has_unique_object_representations_v<T>);
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};  // NOLINT(*-cast)
}

std::uint16_t checksum_of(std::string_view bytes) {
    return boost::crc<16, 0x1021, 0xffff, 0, false, false>(bytes.data(), bytes.size());
}

std::uint16_t checksum_of(const RecordHeader& header) {
    return checksum_of(
        bytes_of(std::span(&header, 1)).substr(0, offsetof(RecordHeader, own_checksum)));
}

template <typename T>
T take(std::string_view& bytes) {
    T value{};
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes.remove_prefix(sizeof value);
    return value;
}

LoggedGame decode(const RecordHeader& header, std::string_view body) {
    if (checksum_of(body) != header.body_checksum) throw std::invalid_argument("wrong checksum");
    LoggedGame game{{header.width, header.height}, header.rule, {}, {}, {}};
    if (!game.size.is_supported()) throw std::invalid_argument("unsupported board size");
    if (header.rule > all_rules.back()) throw std::invalid_argument("unknown rule");
    if (header.outcome > no_outcome) throw std::invalid_argument("unknown result");
    if (header.outcome != no_outcome) game.outcome = static_cast<Outcome>(header.outcome);

    CellSet free = CellSet::whole_board(game.size);
    const auto fill = [&](Cell cell) {
        if (!game.size.contains(cell) || !free.contains(cell)) {
            throw std::invalid_argument("a move that is off the board or taken");
        }
        free.erase(cell);
    };
    game.opening.resize(header.opening_count);
    game.moves.resize(header.move_count);
    for (Cell& cell : game.opening) fill(cell = take<Cell>(body));
    for (ScoredMove& move : game.moves) fill((move = take<ScoredMove>(body)).cell);
    return game;
}

void read_games(std::string_view rest, GameLog& log) {
    while (rest.size() >= sizeof(RecordHeader)) {
        const auto header = take<RecordHeader>(rest);
        if (checksum_of(header) != header.own_checksum)
            throw std::invalid_argument("wrong checksum");
        const std::size_t body_bytes =
            header.opening_count * sizeof(Cell) + header.move_count * sizeof(ScoredMove);
        if (rest.size() < body_bytes) return;
        log.games.push_back(decode(header, rest.substr(0, body_bytes)));
        log.whole_bytes += sizeof header + body_bytes;
        rest.remove_prefix(body_bytes);
    }
}

}  // namespace

std::string game_log_header() {
    return std::string(magic) + format_version;
}

std::string encode_game(const LoggedGame& game) {
    std::string body(bytes_of(std::span(game.opening)));
    body += bytes_of(std::span(game.moves));
    RecordHeader header{static_cast<std::uint8_t>(game.size.width),
                        static_cast<std::uint8_t>(game.size.height),
                        game.rule,
                        game.outcome ? static_cast<std::uint8_t>(*game.outcome) : no_outcome,
                        static_cast<std::uint16_t>(game.opening.size()),
                        static_cast<std::uint16_t>(game.moves.size()),
                        0,
                        checksum_of(body)};
    header.own_checksum = checksum_of(header);
    return std::string(bytes_of(std::span<const RecordHeader>(&header, 1))) + body;
}

GameLog parse_game_log(std::string_view bytes) {
    if (!bytes.starts_with(magic) || bytes.size() == magic.size()) {
        throw std::invalid_argument("not a file of Pentad's self-play games");
    }
    if (const int version = static_cast<unsigned char>(bytes[magic.size()]);
        version != format_version) {
        throw std::invalid_argument(fmt::format("self-play format {}, but this program reads {}",
                                                version, int{format_version}));
    }
    GameLog log{.games = {}, .whole_bytes = magic.size() + 1};
    try {
        read_games(bytes.substr(log.whole_bytes), log);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(fmt::format("game {} at byte {} is damaged: {}",
                                                log.games.size() + 1, log.whole_bytes,
                                                error.what()));
    }
    return log;
}

GameLog read_game_log(const std::filesystem::path& path) {
    return parse_file(path, max_file_bytes, parse_game_log);
}

std::size_t open_game_log(const std::filesystem::path& path) {
    if (!std::filesystem::exists(path)) write_file(path, game_log_header(), IfExists::fail);
    const GameLog log = read_game_log(path);
    std::filesystem::resize_file(path, log.whole_bytes);
    return log.games.size();
}

}  // namespace pentad
