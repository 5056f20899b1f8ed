#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "engine/core/cell.h"
#include "engine/core/rule.h"
#include "protocol/text.h"

namespace pentad {

/// What follows the subcommand's name.
using Arguments = std::span<const std::string>;

/// Reads "15" or "20x15", width first. Throws std::invalid_argument unless the size is supported.
[[nodiscard]] BoardSize parse_board_size(std::string_view text);

/// Reads a rule's name in any letter case. Throws std::invalid_argument, listing the names.
[[nodiscard]] Rule parse_rule(std::string_view text);

/// Throws std::invalid_argument unless the text is a number from `min` to `max`.
template <typename Number>
[[nodiscard]] Number parse_in_range(std::string_view text, Number min, Number max) {
    const std::optional<Number> number = parse_number<Number>(text);
    if (number && *number >= min && *number <= max) return *number;
    throw std::invalid_argument(fmt::format("expected a {} from {} to {}, not '{}'",
                                            std::is_integral_v<Number> ? "whole number" : "number",
                                            min, max, text));
}

/// The command line of one subcommand. Each option is bound to a variable, whose value at that
/// time is the default that --help shows.
class Options {
public:
    /// Takes one value, or throws std::invalid_argument with the reason.
    using Reader = std::function<void(const std::string&)>;

    /// `usage` follows the program's name, as in "match A B [options]".
    Options(std::string usage, std::string description);

    /// The general form, for any type. The reader is called each time that the option is given.
    /// An option without help is left out of the list that --help prints. A name such as "output,o"
    /// also gives it a letter.
    void add(std::string name, std::string value_name, std::string help, Reader reader);

    void add_flag(std::string name, bool& target, std::string help);
    void add_text(std::string name, std::string value_name, std::string& target,
                  std::string_view help);
    void add_path(std::string name, std::filesystem::path& target, std::string_view help);
    /// Adds --size.
    void add_board_size(BoardSize& target);
    /// Adds --rule.
    void add_rule(Rule& target);

    template <typename Number>
    void add_number(std::string_view name, Number& target, std::type_identity_t<Number> min,
                    std::type_identity_t<Number> max, std::string_view help) {
        add(std::string(name), "N", with_default(help, fmt::format("{}", target)),
            [&target, min, max](const std::string& text) {
                target = parse_in_range(text, min, max);
            });
    }

    template <typename Number>
    void add_number(std::string_view name, std::optional<Number>& target,
                    std::type_identity_t<Number> min, std::type_identity_t<Number> max,
                    std::string_view help) {
        add(std::string(name), "N", std::string(help),
            [&target, min, max](const std::string& text) {
                target = parse_in_range(text, min, max);
            });
    }

    /// Makes it an error to leave that option out.
    void require(std::string name);
    /// Collects the arguments that are not options. Without this, any such argument is an error.
    void add_operands(std::vector<std::string>& target) { operands_ = &target; }

    /// Sets the variables, in the order of the arguments. Returns false if it printed the help
    /// instead. Throws std::invalid_argument, naming the option and the cause.
    [[nodiscard]] bool parse(Arguments arguments) const;

    [[nodiscard]] static std::string with_default(std::string_view help, std::string_view value);

private:
    struct Option {
        std::string name;
        std::string value_name;  // Empty for a flag.
        std::string help;
        Reader reader;
    };

    void read(const std::string& name, const std::string& value) const;

    std::string usage_;
    std::string description_;
    std::vector<Option> options_;
    std::vector<std::string> required_;
    std::vector<std::string>* operands_ = nullptr;
};

}  // namespace pentad
