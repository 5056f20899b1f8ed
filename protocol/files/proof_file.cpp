#include "protocol/files/proof_file.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "protocol/files/sgf.h"
#include "protocol/files/text_lines.h"
#include "protocol/text.h"

namespace pentad {
namespace {

void write_turn(std::string& text, const Proof& proof, Turn turn, Color mover) {
    const bool forks = turn.count > 1;
    for (const ProofMove& move : proof.moves_of(turn)) {
        // Some viewers cannot read very long lines.
        if (forks) text += move.is_pass() ? "(" : "\n(";
        text += sgf_move({move.cell, mover});
        write_turn(text, proof, move.next, opponent(mover));
        if (forks) text += ')';
    }
}

bool is_move(const SgfProperty& property) {
    return property.name == "B" || property.name == "W";
}

/// Keeps a few bytes for each move, since a proof may have millions.
class ProofReader {
public:
    explicit ProofReader(Position empty_board) : empty_board_(std::move(empty_board)) {}

    void read(std::optional<std::size_t> parent, std::span<const SgfProperty> properties) {
        if (!parent) {
            size_ = main_line_of({{{properties.begin(), properties.end()}, {}}}, empty_board_)
                        .position.size();
        }
        const auto last = static_cast<std::uint32_t>(parent ? move_at_[*parent] : 0);
        move_at_.push_back(last);
        const bool is_in_trunk = trunk_.size() + 1 == move_at_.size() &&
                                 trunk_.size() < max_trunk &&
                                 (!parent || *parent + 1 == trunk_.size());
        if (is_in_trunk) trunk_.push_back({{properties.begin(), properties.end()}, {}});
        for (const SgfProperty& property : properties) {
            if (is_move(property)) {
                if (move_at_.back() != last) throw LineError(property.line, "a node has two moves");
                move_at_.back() = add_move(property, last);
            } else if (property.name == "AB" || property.name == "AW" || property.name == "AE") {
                last_setup_ = {move_at_.size() - 1, property.line};
            } else if (property.name == "GB" || property.name == "GW") {
                first_mark_line_ = first_mark_line_.value_or(property.line);
            }
        }
    }

    ProofFile finish() && {
        const auto [length, winner] = find_start();
        if (last_setup_ && last_setup_->node >= length) {
            throw LineError(last_setup_->line, "stones are added or removed within the proof");
        }
        trunk_.resize(length);
        for (std::size_t i = 1; i < length; ++i) trunk_[i - 1].children = {i};
        const GameRecord game = main_line_of(trunk_, empty_board_);
        Proof proof{game.position, winner};

        const std::uint32_t start = move_at_[length - 1];
        if (start + 1 < moves_.size() && moves_[start + 1].color != proof.position.side_to_move()) {
            throw std::invalid_argument("the proof's first move is out of turn");
        }
        // A parent comes before its children, so its turn has a place by the time that they do.
        proof.moves.resize(moves_.size());
        std::uint32_t used = 0;
        for (std::uint32_t i = start; i < moves_.size(); ++i) {
            Move& move = moves_[i];
            const Turn turn{used, move.children};
            move.next_place = used;
            used += move.children;
            if (i == start) {
                proof.root = turn;
            } else {
                proof.moves[moves_[move.parent].next_place++] = {move.cell, turn};
            }
        }
        return {std::move(proof), game.opening_length};
    }

private:
    /// Room for a full board, and for nodes without a move.
    static constexpr std::size_t max_trunk = 4 * max_board_area;

    struct Move {
        Cell cell = Cell::none();
        Color color{};
        std::uint32_t parent = 0;
        std::uint32_t children = 0;
        std::uint32_t next_place = 0;
    };

    std::uint32_t add_move(const SgfProperty& property, std::uint32_t parent) {
        const Color color = property.name == "B" ? Color::black : Color::white;
        const bool is_first = parent == 0 && moves_.size() == 1;
        if (!is_first && (parent == 0 ? color != moves_[1].color : color == moves_[parent].color)) {
            throw LineError(property.line, fmt::format("{} plays out of turn", name_of(color)));
        }
        ++moves_[parent].children;
        moves_.push_back({sgf_point_or_pass(property, size_), color, parent});
        return static_cast<std::uint32_t>(moves_.size() - 1);
    }

    /// How many nodes the position has, and who is said to win. Without a mark, the proof begins
    /// with the move before the first fork or pass, which is the defender's.
    [[nodiscard]] std::pair<std::size_t, Color> find_start() const {
        for (std::size_t i = 0; i < trunk_.size(); ++i) {
            const Move& last = moves_[move_at_[i]];
            if (move_at_[i] != 0 && last.cell == Cell::none()) break;
            for (const SgfProperty& property : trunk_[i].properties) {
                if (property.name == "GB") return {i + 1, Color::black};
                if (property.name == "GW") return {i + 1, Color::white};
            }
            if (last.children > 1 && (i + 1 == trunk_.size() || move_at_[i + 1] != move_at_[i]))
                break;
        }
        if (first_mark_line_) {
            throw LineError(*first_mark_line_,
                            "GB or GW must mark the position, before any fork or pass");
        }
        for (std::size_t i = 0; i < trunk_.size() && move_at_[i] + 1 < moves_.size(); ++i) {
            const Move& next = moves_[move_at_[i] + 1];
            if (moves_[move_at_[i]].children > 1 || next.cell == Cell::none()) {
                const auto moveless = static_cast<std::size_t>(
                    std::ranges::count(std::span(move_at_).first(trunk_.size()), 0U));
                return {std::max({i, moveless, std::size_t{1}}), opponent(next.color)};
            }
        }
        throw std::invalid_argument("it is a game and not a proof: it has no fork and no pass");
    }

    struct Setup {
        std::size_t node;
        int line;
    };

    Position empty_board_;
    std::optional<Setup> last_setup_;
    std::optional<int> first_mark_line_;
    BoardSize size_;
    /// The nodes up to the end of the first line, among which the position ends.
    SgfTree trunk_;
    /// The first stands for the board before any move.
    std::vector<Move> moves_{Move{}};
    /// For each node, the last move on the way to it, its own included.
    std::vector<std::uint32_t> move_at_;
};

}  // namespace

std::string format_proof(const Proof& proof, std::size_t opening_length) {
    std::string text = format_sgf({.position = proof.position, .opening_length = opening_length});
    text.erase(text.rfind(')'));
    text += proof.winner == Color::black ? "GB[2]" : "GW[2]";
    // A node can have only one comment, and a given stone has one already.
    if (opening_length == 0 || opening_length < proof.position.stones().size())
        text += sgf_property(
            "C",
            fmt::format("From here, {} wins. A pass stands for every reply that is not listed.",
                        name_of(proof.winner)));
    write_turn(text, proof, proof.root, proof.position.side_to_move());
    text += ")\n";
    return text;
}

ProofFile parse_proof(std::string_view text, const Position& empty_board) {
    // A node and its move are two parts. The rest leaves room for comments.
    constexpr std::size_t max_parts = 3 * max_proof_moves;
    ProofReader reader(empty_board);
    parse_sgf_nodes(
        text, max_parts,
        [&](std::optional<std::size_t> parent, std::span<const SgfProperty> properties) {
            reader.read(parent, properties);
        });
    return std::move(reader).finish();
}

}  // namespace pentad
