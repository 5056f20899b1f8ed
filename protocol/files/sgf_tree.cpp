#include "protocol/files/sgf_tree.h"

#include <algorithm>
#include <optional>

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
    explicit Charset(std::string_view name = {}) {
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

    SgfTree game() {
        if (rest_.front() != '(') fail("the '(' that begins a game");
        const int first_line = line_;
        charset_ = Charset();
        parts_ = 0;
        SgfTree tree;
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
                if (current) tree[*current].children.push_back(tree.size());
                current = tree.size();
                tree.push_back(node());
            } else {
                fail("a property such as B[hh]");
            }
        } while (!forks.empty());
        return tree;
    }

private:
    SgfNode node() {
        count_part();
        SgfNode node;
        while (!at_end() && is_letter(rest_.front())) {
            const std::string name = property_name();
            if (at_end() || rest_.front() != '[') fail(fmt::format("'[' after {}", name));
            while (!at_end() && accept('[')) {
                count_part();
                const int line = line_;
                node.properties.push_back({name, value(), line});
                if (name == "CA") charset_ = Charset(node.properties.back().value);
            }
        }
        return node;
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

    std::string value() {
        const int first_line = line_;
        std::string text;
        while (!accept(']')) {
            const bool is_escaped = accept('\\');
            if (rest_.empty()) throw LineError(first_line, "a '[' is never closed");
            const bool is_pair = charset_.length_of_first(rest_) == 2;
            if (const char c = take(); !is_escaped || c != '\n') text += c;
            if (is_pair && !rest_.empty()) text += take();
        }
        return text;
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

    void skip_space() {
        while (!rest_.empty() && whitespace.find(rest_.front()) != std::string_view::npos) take();
    }

    void count_part() {
        if (++parts_ <= max_tree_parts) return;
        throw LineError(line_,
                        fmt::format("the game has over {} nodes and values", max_tree_parts));
    }

    [[noreturn]] void fail(std::string_view expected) const {
        if (rest_.empty()) throw LineError(line_, "the file is cut short");
        throw LineError(line_, fmt::format("expected {}, not '{}'", expected,
                                           excerpt(rest_.substr(0, rest_.find_first_of("\r\n")))));
    }

    std::string_view rest_;
    int line_ = 1;
    Charset charset_;
    std::size_t parts_ = 0;
};

}  // namespace

void parse_sgf_trees(std::string_view text, const std::function<void(const SgfTree&)>& visit) {
    for (Parser parser(text); !parser.at_end();) visit(parser.game());
}

std::string sgf_property(std::string_view name, std::string_view value, std::string_view charset) {
    const Charset encoding(charset);
    std::string text = std::string(name) + '[';
    while (!value.empty()) {
        const std::size_t length = encoding.length_of_first(value);
        if (length > value.size()) break;  // Half a character would swallow the bracket.
        if (value.front() == ']' || value.front() == '\\') text += '\\';
        text += value.substr(0, length);
        value.remove_prefix(length);
    }
    return text + ']';
}

}  // namespace pentad
