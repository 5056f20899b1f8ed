#include "tools/study/review/page.h"

#include <vector>

#include <fmt/core.h>

#include "tools/explain/wording.h"
#include "tools/study/readable.h"
#include "tools/study/review/board_svg.h"
#include "tools/study/review/graph.h"
#include "tools/study/review/page_assets.h"
#include "tools/study/review/summary.h"

namespace pentad {
namespace {

std::string escaped(std::string_view text) {
    std::string html;
    for (const char c : text) {
        const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
        html += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
    }
    return html;
}

std::string shown_name(const GameRecord& game, Color color) {
    const std::string name = player_name(game, color);
    return name.empty() ? title_of(color) : escaped(name);
}

std::string disc_html(Color color) {
    return fmt::format(R"(<i class="disc {0}" role="img" aria-label="{0}"></i>)", name_of(color));
}

std::string header_html(const Review& review) {
    const GameRecord& game = review.game;
    const auto player = [&](Color color) {
        return fmt::format("<span>{}<bdi>{}</bdi></span>", disc_html(color),
                           shown_name(game, color));
    };
    const std::string event =
        game.event.empty() ? "" : fmt::format("<bdi>{}</bdi>. ", escaped(readable(game.event)));
    return fmt::format(
        R"(<header><p class="eyebrow">Game review</p><h1>{} <small>against</small> {}</h1>)"
        R"(<p class="setting">{}{}.</p><p class="lead"><b>{}.</b> {}</p></header>)",
        player(Color::black), player(Color::white), event, setting_text(game), result_of(game),
        turning_point_text(review));
}

std::string counts_html(const Review& review) {
    std::string html =
        R"(<table><tr><td></td><th scope="col">Black</th><th scope="col">White</th></tr>)";
    for (const Verdict verdict : faults) {
        html += fmt::format(R"(<tr><th scope="row"><i class="dot {}"></i>{}</th>)", key_of(verdict),
                            names_of(verdict).plural);
        for (const Color color : both_colors) {
            const std::ptrdiff_t count = review.count(color, verdict);
            html += fmt::format("<td{}>{}</td>", count == 0 ? R"( class="none")" : "", count);
        }
        html += "</tr>";
    }
    return html + "</table>";
}

/// The script takes the board's caption from the title and the comment.
std::string moves_html(const Review& review) {
    std::string html = R"(<div class="moves">)";
    for (const MoveReview& move : review.moves) {
        const VerdictNames names = names_of(move.verdict);
        const std::string verdict = is_fault(move.verdict) ? fmt::format(" {}.", names.name) : "";
        html += fmt::format(
            R"(<button class="{}" title="{}: {}.{}" data-comment="{}"><small>{}</small>{}{}</button>)",
            names.key, move_label(review, move), outlook_text(review, move), verdict,
            escaped(comment_on(review.game, move.number)), move.number,
            cell_name(move.played.move(), review.game.position.size()), names.sign);
    }
    return html + "</div>";
}

std::string figures_html(const Position& position, const MoveReview& move) {
    std::vector<Cell> shown;
    for (const Report* line : {&move.played, &move.best}) {
        for (const Cell cell : shown_part(*line)) shown.push_back(cell);
    }
    const auto figure = [&](std::string_view title, const Report& line, Verdict verdict) {
        const std::span<const Cell> cells = shown_part(line);
        return fmt::format(
            R"(<figure>{}<figcaption><b><i class="dot {}"></i>{}: {}</b> {}{}</figcaption></figure>)",
            diagram_svg(position, cells, shown, verdict), key_of(verdict), title,
            cell_name(line.move(), position.size()), cells.size() > 1 ? "could go on " : "",
            names_of(cells.subspan(1), position.size()));
    };
    return figure("Played", move.played, move.verdict) + figure("Better", move.best, Verdict::good);
}

std::string fault_html(const Review& review, const MoveReview& move) {
    const std::string comment = escaped(comment_on(review.game, move.number));
    return fmt::format(
        R"(<article id="move-{}" class="card {}"><div><span class="badge">{}</span><h3>{}{}</h3>)"
        R"(<p class="swing">{}'s chance: <b>{}</b></p><p>{}</p>{}</div>{}</article>)"
        "\n",
        move.number, key_of(move.verdict), names_of(move.verdict).name, disc_html(move.color),
        move_label(review, move), title_of(move.color), swing_text(move, "&rarr;"),
        escaped(move.reason),
        comment.empty() ? "" : R"(<blockquote dir="auto">)" + comment + "</blockquote>",
        figures_html(review.position_before(move), move));
}

std::string faults_html(const Review& review) {
    std::string html;
    for (const MoveReview& move : review.moves) {
        if (is_fault(move.verdict)) html += fault_html(review, move);
    }
    return html.empty() ? "" : R"(<h2 class="part">What went wrong</h2>)" + html;
}

constexpr std::string_view page_template = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{black} against {white}: game review</title>
<style>{style}</style></head>
<body>{paints}<main>
{header}
<div class="overview">
<section id="game" class="card">{board}
<div id="controls" hidden><button id="back" aria-label="Previous move">&lsaquo;</button><input id="slider" type="range" min="1" max="{count}" value="{count}" aria-label="Move"><button id="forward" aria-label="Next move">&rsaquo;</button></div>
<p id="caption" aria-live="polite"></p><blockquote id="comment" dir="auto" hidden></blockquote></section>
<div class="side">
<section class="card graph"><h2>Black's winning chance</h2>{graph}</section>
<section class="card">{counts}</section>
</div></div>
<section class="card"><h2>Moves</h2>{moves}</section>
{faults}
<footer>Pentad {version} searched {nodes} nodes in {seconds:.1f} s{stopped}. A chance is the expected result
between engines, a draw counting half. &ldquo;Win in 5&rdquo; is a forced win in at most five of the winner's moves.</footer>
</main><script>{script}</script></body></html>
)";

}  // namespace

std::string review_page(const Review& review) {
    return fmt::format(
        page_template, fmt::arg("black", shown_name(review.game, Color::black)),
        fmt::arg("white", shown_name(review.game, Color::white)), fmt::arg("style", page_style),
        fmt::arg("paints", stone_paints_svg()), fmt::arg("header", header_html(review)),
        fmt::arg("board", game_svg(review)), fmt::arg("count", review.moves.size()),
        fmt::arg("graph", graph_html(review)), fmt::arg("counts", counts_html(review)),
        fmt::arg("moves", moves_html(review)), fmt::arg("faults", faults_html(review)),
        fmt::arg("version", PENTAD_VERSION), fmt::arg("nodes", review.nodes),
        fmt::arg("seconds", std::chrono::duration<double>(review.time).count()),
        fmt::arg("stopped", review.was_stopped ? ", and was stopped early" : ""),
        fmt::arg("script", page_script));
}

}  // namespace pentad
