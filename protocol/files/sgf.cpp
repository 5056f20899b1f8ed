#include "protocol/files/sgf.h"

#include <algorithm>
#include <initializer_list>

#include <fmt/core.h>

#include "protocol/files/sgf_setup.h"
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

std::vector<const SgfNode*> main_nodes(const SgfTree& tree) {
    std::vector nodes{tree.data()};
    while (!nodes.back()->children.empty()) nodes.push_back(&tree[nodes.back()->children.front()]);
    return nodes;
}

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, name) != names.end();
}

/// Turns the main line of a tree into a record.
class GameReader {
public:
    explicit GameReader(const Position& empty_board) : game_{.position = empty_board} {}

    GameRecord read(const SgfTree& tree) && {
        for (const SgfNode* node : main_nodes(tree)) read_headings(*node, node == tree.data());
        SgfSetup setup(game_.position);
        for (const SgfNode* node : main_nodes(tree)) read_node(*node, node == tree.data(), setup);
        place(setup);
        require_stated_turn();
        return std::move(game_);
    }

private:
    void read_headings(const SgfNode& node, bool is_root) {
        game_.had_variations |= node.children.size() > 1;
        for (const SgfProperty& property : node.properties) {
            // SGF lets any node say who played and how.
            if (!is_root && !is_among(property.name, {"RU", "RE", "PB", "PW", "EV"})) continue;
            try {
                read_heading(property);
            } catch (const std::invalid_argument& error) {
                throw LineError(property.line, error.what());
            }
        }
    }

    void read_heading(const SgfProperty& property) {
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
        } else if (!is_among(name, {"FF", "B", "W", "AB", "AW", "AE", "PL"}) &&
                   !is_among(name, {"LB", "MA", "CR", "SQ", "TR", "SL", "AR", "LN", "DD", "VW"})) {
            game_.properties.emplace(name, property.value);
        }
    }

    void read_node(const SgfNode& node, bool is_root, SgfSetup& setup) {
        for (const SgfProperty& property : node.properties) {
            const std::string& name = property.name;
            const Color color = name.ends_with('B') ? Color::black : Color::white;
            if (name == "B" || name == "W") {
                place(setup);
                read_move(property, color);
            } else if (name == "AB" || name == "AW") {
                if (!game_.position.stones().empty()) {
                    throw LineError(property.line, "stones are added after the first move");
                }
                setup.add(property, color);
            } else if (name == "PL") {
                stated_turn_ = &property;
            } else if (name == "AE") {
                throw LineError(property.line, "AE removes stones, which no move can do");
            }
        }
        const auto comment = std::ranges::find(node.properties, "C", &SgfProperty::name);
        if (!is_root && comment != node.properties.end()) read_comment(comment->value);
    }

    void read_move(const SgfProperty& move, Color color) {
        const Cell cell = sgf_point_or_pass(move, game_.position.size());
        if (cell == Cell::none()) {
            pass_ = &move;  // Harmless at the end of a game.
            return;
        }
        if (pass_ != nullptr) throw LineError(pass_->line, "a player passes, which no rule allows");
        if (color != game_.position.side_to_move()) {
            throw LineError(move.line,
                            fmt::format("move {}: {} plays out of turn",
                                        game_.position.stones().size() + 1, name_of(color)));
        }
        require_free(game_.position, cell, move);
        game_.position.play(cell);
        stated_turn_ = nullptr;
    }

    void place(const SgfSetup& setup) {
        if (setup.empty() || !game_.position.stones().empty()) return;
        game_.position = setup.as_opening();
        game_.opening_length = game_.position.stones().size();
    }

    /// A puzzle must not be solved for the wrong side.
    void require_stated_turn() const {
        if (stated_turn_ == nullptr || pass_ != nullptr) return;
        const Color mover = game_.position.side_to_move();
        if (lower_case(trim(stated_turn_->value)) != (mover == Color::black ? "w" : "b")) return;
        throw LineError(stated_turn_->line,
                        fmt::format("PL gives {} the turn, but with these stones it is {}'s",
                                    name_of(opponent(mover)), name_of(mover)));
    }

    void read_comment(std::string_view text) {
        const std::size_t count = game_.position.stones().size();
        if (count == 0) {
            add_line(game_.properties["C"], text);
            return;
        }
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
            add_line(note.comment, text);
        }
    }

    GameRecord game_;
    /// A PL that no move has followed.
    const SgfProperty* stated_turn_ = nullptr;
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

Cell sgf_point(const SgfProperty& property, BoardSize size) {
    const std::string point = lower_case(trim(property.value));
    if (point.size() == 2 && size.contains(point[0] - 'a', point[1] - 'a')) {
        return {point[0] - 'a', point[1] - 'a'};
    }
    throw LineError(property.line,
                    fmt::format("{}[{}] is not a point of the {}x{} board", property.name,
                                excerpt(property.value), size.width, size.height));
}

Cell sgf_point_or_pass(const SgfProperty& move, BoardSize size) {
    const std::string point = lower_case(trim(move.value));
    const bool is_pass = point.empty() || (point == "tt" && !size.contains(19, 19));
    return is_pass ? Cell::none() : sgf_point(move, size);
}

void require_free(const Position& position, Cell cell, const SgfProperty& source) {
    if (position.is_free(cell)) return;
    throw LineError(source.line,
                    fmt::format("{}[{}] is already taken", source.name, excerpt(source.value)));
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
