#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <boost/container/static_vector.hpp>

#include "engine/core/cell.h"

namespace pentad {

template <typename T, std::size_t capacity = max_board_area>
using BoundedList = boost::container::static_vector<T, capacity>;
using CellList = BoundedList<Cell>;

/// Calls `visit` with the index of each set bit, lowest first.
template <typename Bits, typename Visit>
constexpr void for_each_bit(Bits bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// A bitboard, two rows a word.
class CellSet {
public:
    [[nodiscard]] static constexpr CellSet whole_board(BoardSize size) {
        CellSet cells;
        for (int y = 0; y < size.height; ++y) {
            cells.words_[y / 2] |= ((Word{1} << size.width) - 1) << (y % 2 * Cell::stride);
        }
        return cells;
    }

    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return (words_[word_of(cell)] & bit_of(cell)) != 0;
    }
    [[nodiscard]] constexpr bool empty() const {
        Word any = 0;
        for (const Word word : words_) any |= word;
        return any == 0;
    }
    constexpr void insert(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
    constexpr void erase(Cell cell) { words_[word_of(cell)] &= ~bit_of(cell); }

    constexpr CellSet& operator|=(const CellSet& other) {
        for (int i = 0; i < word_count; ++i) words_[i] |= other.words_[i];
        return *this;
    }
    constexpr CellSet& operator&=(const CellSet& other) {
        for (int i = 0; i < word_count; ++i) words_[i] &= other.words_[i];
        return *this;
    }
    constexpr CellSet& operator-=(const CellSet& other) {
        for (int i = 0; i < word_count; ++i) words_[i] &= ~other.words_[i];
        return *this;
    }
    [[nodiscard]] friend constexpr CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }
    [[nodiscard]] friend constexpr CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
    [[nodiscard]] friend constexpr CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
    constexpr bool operator==(const CellSet&) const = default;

    template <typename Visit>
    constexpr void for_each(Visit visit) const {
        for (int i = 0; i < word_count; ++i) {
            for_each_bit(words_[i], [&](int bit) { visit(Cell::from_index(i * word_bits + bit)); });
        }
    }

    [[nodiscard]] CellList list() const {
        CellList cells(max_board_area, boost::container::default_init);
        Cell* end = cells.data();
        for_each([&](Cell cell) { *end++ = cell; });
        cells.resize(end - cells.data(), boost::container::default_init);
        return cells;
    }

private:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;
    static constexpr int word_count = 12;  // One more than needed makes whole vectors.
    static_assert(word_count * word_bits >= Cell::index_count);

    static constexpr int word_of(Cell cell) { return cell.index() / word_bits; }
    static constexpr Word bit_of(Cell cell) { return Word{1} << (cell.index() % word_bits); }

    alignas(16) std::array<Word, word_count> words_{};
};

}  // namespace pentad
