#include "protocol/files/sgf_tree.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "protocol/files/text_lines.h"
#include "protocol/text.h"

namespace pentad {
namespace {

/// Bounds the memory that one game's tree takes.
constexpr std::size_t max_tree_parts = 4'000'000;

/// In Chinese and Japanese encodings, a character's second byte may look like `]` or `\`.
class Charset {
public:
    explicit Charset(std::string_view name) {
        const std::string lower = lower_case(name);
        is_shift_jis_ = lower.starts_with("shift") || lower == "sjis";
        has_pairs_ = is_shift_jis_ || lower.starts_with("gb") || lower.starts_with("big5");
    }

    /// How many bytes the text's first character has.
    [[nodiscard]] std::size_t length_of_first(std::string_view text) const {
        const auto byte = static_cast<unsigned char>(text.front());
        const bool is_kana = is_shift_jis_ && byte >= 0xA0 && byte <= 0xDF;
        return has_pairs_ && byte > 0x80 && !is_kana ? 2 : 1;
    }

private:
    bool has_pairs_ = false;
    bool is_shift_jis_ = false;
};

bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
bool is_letter(char c) {
    return is_upper(c) || (c >= 'a' && c <= 'z');
}

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

/// Whether the text goes on as SGF does after a value: with a property, or with nothing more.
bool continues_as_sgf(std::string_view text) {
    constexpr std::string_view punctuation = " \t\r\n\v\f;()";
    while (text.starts_with(byte_order_mark) || text.substr(0, 1).find_first_of(punctuation) == 0) {
        text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 1);
    }
    if (text.empty()) return true;
    if (!is_upper(text.front())) return false;
    while (!text.empty() && is_letter(text.front())) text.remove_prefix(1);
    const std::size_t next = text.find_first_not_of(whitespace);
    return next != std::string_view::npos && text[next] == '[';
}

/// Whether a `\` before this text is an escape even where it could be half of a character.
bool needs_escape(std::string_view text) {
    return text.substr(0, 1).find_first_of("\\]\r\n") == 0;
}

class Parser {
public:
    explicit Parser(std::string_view text) : rest_(plain_text(text)) {
        // The format allows a heading before the first game.
        while (!rest_.empty() && !(rest_.front() == '(' && trim(rest_.substr(1)).starts_with(';')))
            take();
        if (rest_.empty()) throw LineError(1, "there is no '(;', with which an SGF game begins");
    }

    [[nodiscard]] bool at_end() {
        skip_space();
        return rest_.empty();
    }

    void game(std::size_t max_parts, const SgfNodeVisitor& visit) {
        if (rest_.front() != '(') fail("the '(' that begins a game");
        const int first_line = line_;
        parts_ = 0;
        max_parts_ = max_parts;
        std::size_t count = 0;
        std::optional<std::size_t> current;
        std::vector<std::optional<std::size_t>> forks;
        do {
            if (at_end()) throw LineError(first_line, "the game is cut short: it has no last ')'");
            if (accept('(')) {
                forks.push_back(current);
                skip_space();
                if (!rest_.starts_with(';')) fail("';'");
            } else if (accept(')')) {
                current = forks.back();
                forks.pop_back();
            } else if (accept(';')) {
                read_properties();
                visit(std::exchange(current, count++), properties_);
            } else {
                fail("a property such as B[hh]");
            }
        } while (!forks.empty());
    }

    [[noreturn]] void fail(std::string_view expected) const {
        if (rest_.empty()) throw LineError(line_, "the file is cut short");
        throw LineError(line_, fmt::format("expected {}, not '{}'", expected,
                                           excerpt(rest_.substr(0, rest_.find_first_of("\r\n")))));
    }

private:
    void read_properties() {
        count_part();
        properties_.clear();
        while (!at_end() && is_letter(rest_.front())) {
            const std::string name = property_name();
            if (at_end() || rest_.front() != '[') fail(fmt::format("'[' after {}", name));
            while (!at_end() && accept('[')) {
                count_part();
                const int line = line_;
                properties_.push_back({name, value(), line});
            }
        }
    }

    /// Old files spell names out, as in "AddBlack", where only the capitals count.
    std::string property_name() {
        constexpr std::size_t max_length = 32;
        const std::string_view start = rest_;
        std::string name;
        while (!rest_.empty() && is_letter(rest_.front())) {
            if (const char c = take(); is_upper(c)) name += c;
        }
        if (name.empty() || name.size() > max_length) {
            rest_ = start;
            fail("a property's name in capitals");
        }
        return name;
    }

    /// After a byte that is not ASCII, `]` and `\` may be a character's second half, and CA is too
    /// often missing, late or wrong to tell. There, a bracket ends the value if SGF follows it.
    std::string value() {
        const int first_line = line_;
        std::string text;
        bool has_doubtful_bracket = false;
        for (char previous = '[';; previous = text.empty() ? '[' : text.back()) {
            if (!is_ascii(previous) && (rest_.starts_with(']') || rest_.starts_with("\\]"))) {
                const bool has_backslash = accept('\\');
                take();
                if (continues_as_sgf(rest_)) return has_backslash ? text + '\\' : text;
                has_doubtful_bracket = true;
                text += ']';
                continue;
            }
            if (accept(']')) return text;
            if (has_doubtful_bracket && is_letter(previous) && rest_.starts_with('[')) {
                throw LineError(first_line,
                                fmt::format("it is unclear where '{}' ends", excerpt(text)));
            }
            const bool is_escaped =
                rest_.starts_with('\\') && (is_ascii(previous) || needs_escape(rest_.substr(1)));
            if (is_escaped) take();
            if (rest_.empty()) throw LineError(first_line, "a '[' is never closed");
            if (const char c = take(); !is_escaped || c != '\n') text += c;
        }
    }

    /// Gives any line end as one LF.
    char take() {
        if (rest_.starts_with("\r\n")) rest_.remove_prefix(1);
        const char c = rest_.front() == '\r' ? '\n' : rest_.front();
        rest_.remove_prefix(1);
        if (c == '\n') ++line_;
        return c;
    }

    bool accept(char c) {
        if (!rest_.starts_with(c)) return false;
        take();
        return true;
    }

    /// Files that were joined have a byte-order mark in the middle.
    void skip_space() {
        while (!rest_.empty()) {
            if (rest_.starts_with(byte_order_mark)) {
                rest_.remove_prefix(byte_order_mark.size());
            } else if (whitespace.find(rest_.front()) != std::string_view::npos) {
                take();
            } else {
                break;
            }
        }
    }

    void count_part() {
        if (++parts_ <= max_parts_) return;
        throw LineError(line_, fmt::format("the game has over {} nodes and values", max_parts_));
    }

    std::string_view rest_;
    int line_ = 1;
    std::size_t parts_ = 0;
    std::size_t max_parts_ = 0;
    std::vector<SgfProperty> properties_;
};

}  // namespace

void parse_sgf_trees(std::string_view text, const std::function<void(const SgfTree&)>& visit) {
    for (Parser parser(text); !parser.at_end();) {
        SgfTree tree;
        parser.game(max_tree_parts, [&](std::optional<std::size_t> parent,
                                        std::span<const SgfProperty> properties) {
            if (parent) tree[*parent].children.push_back(tree.size());
            tree.push_back({{properties.begin(), properties.end()}, {}});
        });
        visit(tree);
    }
}

void parse_sgf_nodes(std::string_view text, std::size_t max_parts, const SgfNodeVisitor& visit) {
    Parser parser(text);
    parser.game(max_parts, visit);
    if (!parser.at_end()) parser.fail("the end of the file after its one game");
}

std::string sgf_property(std::string_view name, std::string_view value, std::string_view charset) {
    const Charset encoding(charset);
    std::string text = std::string(name) + '[';
    bool has_doubtful_bracket = false;
    bool is_second_half = false;
    for (; !value.empty(); value.remove_prefix(1)) {
        const char c = value.front();
        const char previous = text.back();
        if (c == ']') has_doubtful_bracket |= !is_ascii(previous);
        const bool stays_whole = is_second_half && (c == ']' || !needs_escape(value.substr(1)));
        // What follows such a bracket must not look like a property.
        const bool opens_property = c == '[' && has_doubtful_bracket && is_ascii(previous);
        if (((c == ']' || c == '\\') && !stays_whole) || opens_property) text += '\\';
        text += c;
        is_second_half = !is_second_half && encoding.length_of_first(value) == 2;
    }
    return text + ']';
}

}  // namespace pentad
