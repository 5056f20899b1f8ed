#include "tools/match/summary.h"

#include <cmath>
#include <functional>
#include <numeric>

#include <fmt/core.h>

namespace pentad {
namespace {

using FractionalMilliseconds = std::chrono::duration<double, std::milli>;

std::string elo_text(double elo) {
    return fmt::format("{:+.0f}", std::round(elo) + 0.0);  // The sum turns -0 into +0.
}

std::string wins_draws_losses(const Tally& tally) {
    return fmt::format("+{} ={} -{}", tally.side(Side::a).wins, tally.draws(),
                       tally.side(Side::b).wins);
}

std::string pair_lines(const Tally& tally) {
    const PairCounts& pairs = tally.pairs();
    const EloEstimate estimate = estimate_elo(pairs);
    return fmt::format("Elo of A     {} (95% interval {} to {})\n", elo_text(estimate.elo),
                       elo_text(estimate.low), elo_text(estimate.high)) +
           fmt::format("Pairs        {}, {}, {}, {}, {} (A scoring 0, 0.5, 1, 1.5, 2)\n", pairs[0],
                       pairs[1], pairs[2], pairs[3], pairs[4]) +
           fmt::format("Same colour  won both games in {} of {} pairs ({:.0f}%)\n",
                       tally.same_color_pairs(), tally.pair_count(),
                       100.0 * tally.same_color_pairs() / tally.pair_count());
}

std::string sprt_line(const Sprt& sprt, const PairCounts& pairs) {
    const Sprt::Verdict verdict = sprt.verdict(pairs);
    std::string conclusion = "undecided";
    if (verdict != Sprt::Verdict::undecided) {
        conclusion = verdict == Sprt::Verdict::elo1 ? "passed" : "failed";
    }
    return fmt::format("SPRT         {} ({:g} against {:g} Elo: LLR {:.2f}, bounds +/-{:.2f})\n",
                       conclusion, sprt.elo0, sprt.elo1, sprt.log_likelihood_ratio(pairs),
                       Sprt::bound);
}

std::string time_text(FractionalMilliseconds time) {
    return fmt::format("{:.1f}", time.count());
}

std::string conduct_table(const Tally& tally) {
    constexpr std::string_view layout = "{:<24}{:>10}{:>10}\n";
    std::string table = fmt::format(layout, "", name_of(Side::a), name_of(Side::b));
    const auto add_row = [&](std::string_view label, const auto& cell) {
        table += fmt::format(layout, label, std::invoke(cell, tally.side(Side::a)),
                             std::invoke(cell, tally.side(Side::b)));
    };
    add_row("Forfeits", [](const SideTally& side) {
        return std::accumulate(side.forfeits.begin(), side.forfeits.end(), 0);
    });
    for (const Fault fault : all_faults) {
        const auto count = [&](const SideTally& side) {
            return side.forfeits[static_cast<std::size_t>(fault)];
        };
        if (count(tally.side(Side::a)) + count(tally.side(Side::b)) > 0) {
            add_row(fmt::format("  {}", name_of(fault)), count);
        }
    }
    if (tally.side(Side::a).forced_fouls + tally.side(Side::b).forced_fouls > 0) {
        add_row("Lost by foul", &SideTally::forced_fouls);
    }
    add_row("Announced wins not won", &SideTally::missed_announced_wins);
    add_row("Moves", &SideTally::moves);
    add_row("Late moves", &SideTally::late_moves);
    add_row("Mean move (ms)", [](const SideTally& side) {
        return side.moves > 0 ? time_text(side.total_time / side.moves) : "-";
    });
    add_row("Longest move (ms)", [](const SideTally& side) {
        return side.moves > 0 ? time_text(side.longest_move) : "-";
    });
    add_row("Peak memory (MB)", [](const SideTally& side) {
        if (!side.peak_memory) return std::string("-");
        return fmt::format("{:.1f}", static_cast<double>(*side.peak_memory) / (1U << 20U));
    });
    return table;
}

}  // namespace

std::string standing_text(const Tally& tally, const std::optional<Sprt>& sprt) {
    std::string text = wins_draws_losses(tally);
    if (tally.pair_count() == 0) return text;
    if (sprt) return fmt::format("{} LLR {:.2f}", text, sprt->log_likelihood_ratio(tally.pairs()));
    return fmt::format("{} Elo {}", text, elo_text(estimate_elo(tally.pairs()).elo));
}

std::string score_text(const Tally& tally) {
    const double points = tally.side(Side::a).wins + tally.draws() / 2.0;
    const std::string text =
        fmt::format("Score of A   {} ({} of {}, {:.1f}%)\n", wins_draws_losses(tally), points,
                    tally.games(), 100 * points / tally.games());
    return tally.pair_count() > 0 ? text + pair_lines(tally) : text;
}

std::string summary_text(const Tally& tally, const std::optional<Sprt>& sprt) {
    if (tally.games() == 0) return "No game was finished.\n";
    std::string text = score_text(tally);
    if (sprt) text += sprt_line(*sprt, tally.pairs());
    return text + '\n' + conduct_table(tally);
}

}  // namespace pentad
