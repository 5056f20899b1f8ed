#include "engine/threat/fouls.h"

#include "engine/threat/windows.h"

namespace pentad {
namespace {

enum class Verdict : std::uint8_t { five, legal, foul, if_threes_are_real };

struct Look {
    Verdict verdict;
    /// The first of each two neighbouring windows that share an open three.
    Star threes;
};

Look look_at(const Lines& lines, Cell cell) {
    const Star over = windows_over(bits_of(cell));
    const Windows<Star> exact = windows_through<Rule::renju>(lines, Color::black, cell);
    if (any(exact[Threat::five] & over)) return {Verdict::five, Star{}};
    if (any(windows_through<Rule::freestyle>(lines, Color::black, cell)[Threat::five] & over)) {
        return {Verdict::foul, Star{}};
    }
    // Two neighbouring windows are one open four.
    Star fours = exact[Threat::four] & over;
    fours &= ~(fours >> 1);
    Star threes = exact[Threat::three] & over;
    threes &= threes >> 1;
    int four_count = 0;
    int three_count = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
        four_count += std::popcount(fours[direction]);
        three_count += threes[direction] != 0 ? 1 : 0;
    }
    if (four_count >= 2) return {Verdict::foul, Star{}};
    return {three_count >= 2 ? Verdict::if_threes_are_real : Verdict::legal, threes};
}

Verdict judge(Lines& lines, Cell cell) {
    const auto [verdict, threes] = look_at(lines, cell);
    if (verdict != Verdict::if_threes_are_real) return verdict;
    lines.toggle({cell, Color::black});
    int real_threes = 0;
    for (int direction = 0; direction < direction_count; ++direction) {
        const Line line = Line::through(cell, direction);
        const LineBits pairs = threes[direction] << 1U | threes[direction] << 2U;
        bool is_real = false;
        for_each_bit((pairs | pairs << 2U) & lines.empty(line), [&](int bit) {
            is_real = is_real || judge(lines, line.cell_at(bit)) == Verdict::legal;
        });
        real_threes += is_real ? 1 : 0;
    }
    lines.toggle({cell, Color::black});
    return real_threes >= 2 ? Verdict::foul : Verdict::legal;
}

}  // namespace

bool is_foul(const Lines& lines, Cell cell) {
    const Verdict verdict = look_at(lines, cell).verdict;
    if (verdict != Verdict::if_threes_are_real) return verdict == Verdict::foul;
    Lines scratch = lines;
    return judge(scratch, cell) == Verdict::foul;
}

bool may_be_foul(const Lines& lines, Cell cell) {
    const Verdict verdict = look_at(lines, cell).verdict;
    return verdict == Verdict::foul || verdict == Verdict::if_threes_are_real;
}

CellSet cells_swaying_foul(const Lines& lines, Cell cell, Color color, const CellSet& free) {
    CellSet swaying;
    // A white stone only ever takes threes and fours away.
    if (color == Color::white && look_at(lines, cell).verdict == Verdict::legal) return swaying;
    Lines scratch = lines;
    const bool was_foul = judge(scratch, cell) == Verdict::foul;
    free.for_each([&](Cell other) {
        if (other == cell) return;
        scratch.toggle({other, color});
        if ((judge(scratch, cell) == Verdict::foul) != was_foul) swaying.insert(other);
        scratch.toggle({other, color});
    });
    return swaying;
}

}  // namespace pentad
