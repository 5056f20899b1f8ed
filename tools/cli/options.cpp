#include "tools/cli/options.h"

#include <algorithm>
#include <iostream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

namespace pentad {
namespace {

constexpr std::string_view rule_names = "freestyle, standard, renju, caro or caro6";

namespace po = boost::program_options;

constexpr unsigned help_width = 100;

std::vector<po::option> tokenize(Arguments arguments, const po::options_description& known) {
    // An abbreviation would change its meaning whenever an option is added.
    constexpr int style =
        po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser(std::vector(arguments.begin(), arguments.end()))
            .options(known)
            .style(style)
            .run()
            .options;
    } catch (const po::error& error) {
        throw std::invalid_argument(error.what());
    }
}

}  // namespace

Rule parse_rule(std::string_view text) {
    for (const Rule rule : all_rules) {
        if (name_of(rule) == lower_case(text)) return rule;
    }
    throw std::invalid_argument(fmt::format("expected {}, not '{}'", rule_names, text));
}

BoardSize parse_board_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto width = parse_number<int>(text.substr(0, cross));
    const auto height =
        cross == std::string_view::npos ? width : parse_number<int>(text.substr(cross + 1));
    if (width && height && BoardSize{*width, *height}.is_supported()) return {*width, *height};
    throw std::invalid_argument(
        fmt::format("expected a size such as 15 or 20x15, each side from {} to {}, not '{}'",
                    min_board_side, max_board_side, text));
}

Options::Options(std::string usage, std::string description)
    : usage_(std::move(usage)), description_(std::move(description)) {}

void Options::add(std::string name, std::string value_name, std::string help, Reader reader) {
    options_.push_back(
        {std::move(name), std::move(value_name), std::move(help), std::move(reader)});
}

void Options::add_flag(std::string name, bool& target, std::string help) {
    add(std::move(name), "", std::move(help), [&target](const std::string&) { target = true; });
}

void Options::add_text(std::string name, std::string value_name, std::string& target,
                       std::string_view help) {
    add(std::move(name), std::move(value_name), with_default(help, target),
        [&target](const std::string& text) { target = text; });
}

void Options::add_path(std::string name, std::filesystem::path& target, std::string_view help) {
    add(std::move(name), "PATH", with_default(help, target.string()),
        [&target](const std::string& text) {
            if (text.empty()) throw std::invalid_argument("the path is empty");
            target = text;
        });
}

void Options::add_rule(Rule& target) {
    add("rule", "RULE", with_default(rule_names, name_of(target)),
        [&target](const std::string& text) { target = parse_rule(text); });
}

void Options::add_board_size(BoardSize& target) {
    add("size", "SIZE",
        with_default("board size, as 15 or 20x15",
                     fmt::format("{}x{}", target.width, target.height)),
        [&target](const std::string& text) { target = parse_board_size(text); });
}

void Options::require(std::string name) {
    required_.push_back(std::move(name));
}

std::string Options::with_default(std::string_view help, std::string_view value) {
    return value.empty() ? std::string(help) : fmt::format("{} (default: {})", help, value);
}

bool Options::parse(Arguments arguments) const {
    po::options_description listed("Options", help_width);
    po::options_description known;
    for (const Option& option : options_) {
        auto declare = (option.help.empty() ? known : listed).add_options();
        if (option.value_name.empty()) {
            declare(option.name.c_str(), option.help.c_str());
        } else {
            declare(option.name.c_str(), po::value<std::string>()->value_name(option.value_name),
                    option.help.c_str());
        }
    }
    listed.add_options()("help,h", "show this help");
    known.add(listed);

    const std::vector<po::option> tokens = tokenize(arguments, known);
    const auto is_given = [&](const std::string& name) {
        return std::ranges::find(tokens, name, &po::option::string_key) != tokens.end();
    };
    if (is_given("help")) {
        std::cout << "Usage: pentad " << usage_ << "\n\n" << description_ << "\n\n" << listed;
        return false;
    }
    for (const po::option& token : tokens) {
        read(token.string_key, token.value.empty() ? "" : token.value.front());
    }
    for (const std::string& name : required_) {
        if (!is_given(name)) throw std::invalid_argument(fmt::format("--{} is required", name));
    }
    return true;
}

void Options::read(const std::string& name, const std::string& value) const {
    if (name.empty()) {
        if (operands_ == nullptr) {
            throw std::invalid_argument(fmt::format("unexpected argument '{}'", value));
        }
        operands_->push_back(value);
        return;
    }
    try {
        const auto long_name = [](const Option& option) { return split(option.name, ",").front(); };
        std::ranges::find(options_, name, long_name)->reader(value);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(fmt::format("--{}: {}", name, error.what()));
    }
}

}  // namespace pentad
