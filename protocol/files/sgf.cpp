#include "protocol/files/sgf.h"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "protocol/files/move_string.h"
#include "protocol/files/sgf_tree.h"
#include "protocol/files/text_lines.h"
#include "protocol/rule_code.h"
#include "protocol/text.h"

namespace pentad {
namespace {

constexpr std::string_view opening_comment = "opening move";

BoardSize parse_size(std::string_view text) {
    const std::size_t colon = text.find(':');
    const auto width = parse_number<int>(trim(text.substr(0, colon)));
    const auto height =
        colon == std::string_view::npos ? width : parse_number<int>(trim(text.substr(colon + 1)));
    if (width && height) return {*width, *height};
    throw std::invalid_argument(fmt::format("SZ[{}] is not a board size", excerpt(text)));
}

/// Editors that were made for Go write a rule of Go, which says nothing here.
Rule parse_rule_or(std::string_view text, Rule otherwise) {
    const auto code = parse_number<int>(text);
    if (!code) return rule_named_in(text).value_or(otherwise);
    if (const auto rule = rule_with_code(*code)) return *rule;
    throw std::invalid_argument(fmt::format("RU[{}] is not a known rule", *code));
}

std::optional<Outcome> parse_result(std::string_view lower) {
    if (lower == "0" || lower == "draw") return Outcome::draw;
    if (lower.starts_with("b+")) return Outcome::black_wins;
    if (lower.starts_with("w+")) return Outcome::white_wins;
    return std::nullopt;
}

std::string_view reason_in_result(std::string_view lower) {
    if (lower.find("+r") == 1) return resignation;
    if (lower.find("+t") == 1) return "time";
    return lower.find("+f") == 1 ? "forfeit" : "";
}

/// Turns the main line of a tree into a record.
class GameReader {
public:
    explicit GameReader(const Position& empty_board) : game_{.position = empty_board} {}

    GameRecord read(const SgfTree& tree) && {
        for (const SgfProperty& property : tree.front().properties) {
            at_line_of(property, [&] { read_heading(property); });
        }
        for (const SgfNode* node = tree.data();; node = &tree[node->children.front()]) {
            read_node(*node, node == tree.data());
            game_.had_variations |= node->children.size() > 1;
            if (node->children.empty()) break;
        }
        place_setup();
        return std::move(game_);
    }

private:
    static void at_line_of(const SgfProperty& property, const auto& action) {
        try {
            action();
        } catch (const std::invalid_argument& error) {
            throw LineError(property.line, error.what());
        }
    }

    void read_heading(const SgfProperty& property) {
        constexpr std::array elsewhere{"FF", "B", "W", "AB", "AW", "AE", "PL"};
        const std::string& name = property.name;
        const std::string_view value = trim(property.value);
        Position& position = game_.position;
        if (name == "GM") {
            if (value == "4") return;
            throw std::invalid_argument(
                fmt::format("GM[{}] is another game; Gomoku is GM[4]", excerpt(value)));
        }
        if (name == "SZ") {
            position = Position(parse_size(value), position.rule());
        } else if (name == "RU") {
            position.set_rule(parse_rule_or(value, position.rule()));
        } else if (name == "RE") {
            game_.outcome = parse_result(lower_case(value));
            if (game_.reason.empty()) game_.reason = reason_in_result(lower_case(value));
        } else if (name == "TE") {
            game_.reason = value;
        } else if (name == "PB") {
            game_.black = value;
        } else if (name == "PW") {
            game_.white = value;
        } else if (name == "EV") {
            game_.event = value;
        } else if (std::ranges::find(elsewhere, name) == elsewhere.end()) {
            game_.properties.emplace(name, property.value);
        }
    }

    void read_node(const SgfNode& node, bool is_root) {
        for (const SgfProperty& property : node.properties) {
            const std::string& name = property.name;
            const Color color = name.ends_with('B') ? Color::black : Color::white;
            if (name == "B" || name == "W") {
                place_setup();
                read_move(property, color);
            } else if (name == "AB" || name == "AW") {
                if (!game_.position.stones().empty()) {
                    throw LineError(property.line, "stones are added after the first move");
                }
                setup_[index_of(color)].push_back(&property);
            } else if (name == "AE") {
                throw LineError(property.line, "AE removes stones, which no move can do");
            }
        }
        const auto comment = std::ranges::find(node.properties, "C", &SgfProperty::name);
        if (!is_root && comment != node.properties.end()) read_comment(comment->value);
    }

    void read_move(const SgfProperty& move, Color color) {
        const BoardSize size = game_.position.size();
        if (is_sgf_pass(move.value, size)) {
            pass_ = &move;  // Harmless at the end of a game.
            return;
        }
        if (pass_ != nullptr) throw LineError(pass_->line, "a player passes, which no rule allows");
        if (color != game_.position.side_to_move()) {
            throw LineError(move.line,
                            fmt::format("move {}: {} plays out of turn",
                                        game_.position.stones().size() + 1, name_of(color)));
        }
        play(move);
    }

    void play(const SgfProperty& stone) {
        at_line_of(stone, [&] {
            const std::string point = lower_case(trim(stone.value));
            const std::string label = stone.name + '[' + excerpt(stone.value) + ']';
            if (point.size() != 2) throw std::invalid_argument(label + " is not one point");
            play_checked(game_.position, point[0] - 'a', point[1] - 'a', label);
        });
    }

    /// Stones that were set up become an opening, black and white in turn.
    void place_setup() {
        const auto& [black, white] = setup_;
        if (black.empty() && white.empty()) return;
        if (black.size() != white.size() && black.size() != white.size() + 1) {
            throw LineError((black.empty() ? white : black).front()->line,
                            fmt::format("no game has {} black and {} white stones", black.size(),
                                        white.size()));
        }
        game_.opening_length = black.size() + white.size();
        for (std::size_t i = 0; i < game_.opening_length; ++i) play(*setup_[i % 2][i / 2]);
        setup_ = {};
    }

    void read_comment(std::string_view text) {
        const std::size_t count = game_.position.stones().size();
        if (count == 0) return;
        if (text == opening_comment) {
            game_.opening_length = count;
            return;
        }
        game_.notes.resize(count);
        MoveNote& note = game_.notes.back();
        const auto time = text.ends_with("ms")
                              ? parse_number<std::int32_t>(text.substr(0, text.size() - 2))
                              : std::nullopt;
        if (time) {
            note.time = Milliseconds(*time);
        } else {
            note.comment += note.comment.empty() ? "" : "\n";
            note.comment += text;
        }
    }

    GameRecord game_;
    std::array<std::vector<const SgfProperty*>, 2> setup_;
    const SgfProperty* pass_ = nullptr;
};

std::string size_text(BoardSize size) {
    return size.width == size.height ? std::to_string(size.width)
                                     : fmt::format("{}:{}", size.width, size.height);
}

std::string result_text(Outcome outcome, std::string_view reason) {
    if (outcome == Outcome::draw) return "0";
    return fmt::format("{}+{}", outcome == Outcome::black_wins ? 'B' : 'W',
                       reason == resignation ? 'R' : '1');
}

std::string comment_text(const GameRecord& game, std::size_t stone) {
    const MoveNote note = stone < game.notes.size() ? game.notes[stone] : MoveNote{};
    if (!note.comment.empty()) return note.comment;
    if (stone < game.opening_length) return std::string(opening_comment);
    return note.time ? fmt::format("{}ms", note.time->count()) : "";
}

std::string node_text(Stone stone, const SgfProperties& properties = {}) {
    std::string text = sgf_move(stone);
    for (const auto& [name, value] : properties) text += sgf_property(name, value);
    return text;
}

std::string variation_text(const SgfAnnotation& annotation, Color color) {
    std::string text;
    for (const Cell cell : annotation.variation) {
        text += text.empty() ? node_text({cell, color}, annotation.variation_properties)
                             : node_text({cell, color});
        color = opponent(color);
    }
    return text;
}

}  // namespace

bool is_sgf_pass(std::string_view value, BoardSize size) {
    const std::string point = lower_case(trim(value));
    return point.empty() || (point == "tt" && !size.contains(19, 19));
}

std::string sgf_move(Stone stone) {
    std::string text = stone.color == Color::black ? ";B[" : ";W[";
    if (stone.cell != Cell::none()) {
        text += static_cast<char>('a' + stone.cell.x());
        text += static_cast<char>('a' + stone.cell.y());
    }
    return text + ']';
}

GameRecord main_line_of(const SgfTree& tree, const Position& empty_board) {
    return GameReader(empty_board).read(tree);
}

void parse_sgf(std::string_view text, const Position& empty_board, const GameVisitor& visit) {
    parse_sgf_trees(text, [&](const SgfTree& tree) { visit(main_line_of(tree, empty_board)); });
}

std::string format_sgf(const GameRecord& game) {
    return format_annotated_sgf(game, {});
}

std::string format_annotated_sgf(const GameRecord& game,
                                 std::span<const SgfAnnotation> annotations) {
    const auto stated = game.properties.find("CA");
    const std::string charset = stated == game.properties.end() ? "" : stated->second;
    std::string text = "(;FF[4]GM[4]";
    const auto add = [&](std::string_view name, std::string value) {
        const bool is_one_line = name != "C" && name != "GC";
        std::ranges::replace_if(
            value, [&](char c) { return c == '\0' || c == '\r' || (c == '\n' && is_one_line); },
            ' ');
        if (!value.empty()) text += sgf_property(name, value, charset);
    };
    if (!charset.empty()) text += sgf_property("CA", charset);  // A reader needs it for the rest.
    add("SZ", size_text(game.position.size()));
    add("RU", std::to_string(code_of(game.position.rule())));
    add("EV", game.event);
    add("PB", game.black);
    add("PW", game.white);
    if (game.outcome) add("RE", result_text(*game.outcome, game.reason));
    add("TE", game.reason);
    for (const auto& [name, value] : game.properties) {
        if (name != "CA") add(name, value);
    }
    const std::span<const Stone> stones = game.position.stones();
    // The game is the first branch at each fork, so the variations follow it, the latest first.
    std::string variations;
    for (std::size_t i = 0; i < stones.size(); ++i) {
        const SgfAnnotation annotation = i < annotations.size() ? annotations[i] : SgfAnnotation{};
        if (!annotation.variation.empty()) {
            text += "\n(";
            variations =
                fmt::format(")\n({}){}", variation_text(annotation, stones[i].color), variations);
        }
        text += node_text(stones[i], annotation.properties);
        add("C", comment_text(game, i));
    }
    return text + variations + ")\n";
}

}  // namespace pentad
