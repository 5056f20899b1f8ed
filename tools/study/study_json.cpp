#include "tools/study/study_json.h"

#include <nlohmann/json.hpp>

#include "engine/chances.h"
#include "tools/explain/reasons.h"
#include "tools/explain/wording.h"
#include "tools/study/analysis.h"
#include "tools/study/calibration.h"
#include "tools/study/json.h"
#include "tools/study/review/files.h"
#include "tools/study/review/summary.h"

namespace pentad {
namespace {

double rounded(double fraction) {
    constexpr double steps = 10'000;
    return std::round(fraction * steps) / steps;
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json line_json(const Report& line, BoardSize size) {
    Json json{{"move", cell_name(line.move(), size)},
              {"chance", rounded(winning_chance(line.score))},
              {"score", line.score},
              {"forced", nullptr},
              {"moves_to_five", nullptr},
              {"depth", line.depth},
              {"line", json_of(line.pv, size)}};
    if (is_forced(line.score)) {
        json["forced"] = is_win(line.score) ? "win" : "loss";
        json["moves_to_five"] = moves_to_five(line.score);
    }
    return json;
}

void add_effort(Json& json, const auto& study) {
    json["nodes"] = study.nodes;
    json["time_ms"] = study.time.count();
    json["interrupted"] = study.was_stopped;
}

Json move_json(const Review& review, const MoveReview& move) {
    const BoardSize size = review.game.position.size();
    Json json{{"number", move.number}, {"color", name_of(move.color)}};
    json.update(line_json(move.played, size));
    json["verdict"] = key_of(move.verdict);
    json["misses_win"] = move.misses_win;
    json["best"] = line_json(move.best, size);
    json["reason"] = text_or_null(move.reason);
    json["comment"] = text_or_null(comment_on(review.game, move.number));
    return json;
}

Json player_json(const Review& review, Color color) {
    Json json{{"name", text_or_null(player_name(review.game, color))}};
    for (const Verdict verdict : faults) {
        json[std::string(key_of(verdict))] = review.count(color, verdict);
    }
    return json;
}

}  // namespace

void print_as_json(const Analysis& analysis) {
    const BoardSize size = analysis.position.size();
    Json json = json_of(analysis.position);
    for (const Report& line : analysis.lines) {
        Json entry = line_json(line, size);
        entry["reason"] = reason_for(analysis.position, line);
        json["moves"].push_back(entry);
    }
    json["threats"] = Json::array();
    for (const Menace& threat : analysis.threats) {
        json["threats"].push_back({{"color", name_of(threat.color)},
                                   {"kind", name_of(threat.kind)},
                                   {"cells", json_of(threat.cells, size)},
                                   {"text", threat.text}});
    }
    add_effort(json, analysis);
    print_json(json);
}

void print_as_json(const Review& review, const ReviewPaths& paths) {
    Json json = json_of(review.game.position);
    for (const Color color : both_colors) {
        json[std::string(name_of(color))] = player_json(review, color);
    }
    json["result"] = result_of(review.game);
    const MoveReview* const losing = review.losing_move();
    json["losing_move"] = losing == nullptr ? Json() : Json(losing->number);
    for (const MoveReview& move : review.moves) json["moves"].push_back(move_json(review, move));
    json["sgf"] = text_or_null(paths.sgf.string());
    json["html"] = text_or_null(paths.html.string());
    add_effort(json, review);
    print_json(json);
}

void print_as_json(const Calibration& calibration) {
    Json json{{"games", calibration.games},
              {"mean_gap", rounded(calibration.mean_gap)},
              {"brier_score", rounded(calibration.brier_score)},
              {"even_brier_score", rounded(calibration.even_brier_score)},
              {"best_scale", calibration.best_scale},
              {"best_brier_score", rounded(calibration.best_brier_score)}};
    for (const ChanceBand& band : calibration.bands) {
        if (band.positions == 0) continue;
        json["bands"].push_back({{"band", band.name},
                                 {"positions", band.positions},
                                 {"predicted", rounded(band.predicted)},
                                 {"actual", rounded(band.actual)},
                                 {"margin", rounded(band.margin)}});
    }
    print_json(json);
}

}  // namespace pentad
