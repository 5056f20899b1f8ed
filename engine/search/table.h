#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "engine/core/hash.h"
#include "engine/core/score.h"

namespace pentad {

/// Search depth in sixteenths of a ply, so that small adjustments add up.
using Depth = int;
inline constexpr Depth one_ply = 16;

enum class Bound : std::uint8_t { none, upper, lower, exact };

/// What is known of a position. A forced score counts its plies from that position, is proved
/// whatever the depth and bound, and is never replaced by an estimate.
struct TableEntry {
    Score score = draw_score;
    Score evaluation = draw_score;
    Cell move = Cell::none();
    Depth depth = 0;
    Bound bound = Bound::none;
};

/// The hash table that all threads share. It needs no lock: a slot holds its key XORed with its
/// data, so a torn write matches no position.
class Table {
public:
    static constexpr std::size_t min_bytes = std::size_t{64} << 10U;
    static constexpr std::size_t bytes_per_entry = 16;
    /// Depths are stored rounded down to a multiple of this.
    static constexpr Depth depth_step = one_ply / 2;

    /// Drops the contents, and takes less if that much cannot be had. The system supplies zeroed
    /// pages as they are first used, so the cost does not grow with the size.
    void allocate(std::size_t bytes);
    /// Gives the memory back. It must be allocated again before any other use.
    void release() { memory_.reset(); }

    /// Makes every entry unreachable, in constant time.
    void clear();
    /// Lets the entries so far give way to new ones.
    void start_search();

    void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

    [[nodiscard]] std::optional<TableEntry> probe(Key key) const {
        for (Slot& slot : bucket_of(key).slots) {
            const std::uint64_t data = read(slot.data);
            if ((read(slot.check) ^ data) != (key ^ salt_)) continue;
            const auto packed = std::bit_cast<Packed>(data);
            return TableEntry{packed.score, packed.evaluation, Cell::from_index(packed.move),
                              packed.depth * depth_step, static_cast<Bound>(packed.bound)};
        }
        return std::nullopt;
    }

    void store(Key key, const TableEntry& entry);

private:
    struct Packed {
        std::int16_t score;
        std::int16_t evaluation;
        std::uint32_t move : 10;
        std::uint32_t depth : 8;
        std::uint32_t bound : 2;
        std::uint32_t generation : 12;
    };
    struct Slot {
        std::uint64_t check;
        std::uint64_t data;
    };
    struct alignas(64) Bucket {
        std::array<Slot, 4> slots;
    };
    static_assert(sizeof(Packed) == sizeof(std::uint64_t) && sizeof(Slot) == bytes_per_entry);

    struct Free {
        void operator()(void* memory) const { std::free(memory); }  // NOLINT(*-no-malloc)
    };

    [[nodiscard]] static std::uint64_t read(std::uint64_t& word) {
        return std::atomic_ref(word).load(std::memory_order_relaxed);
    }
    [[nodiscard]] Bucket& bucket_of(Key key) const {
        return buckets_[(key >> 32U) * bucket_count_ >> 32U];
    }
    [[nodiscard]] int worth_of(std::uint64_t data) const;

    std::unique_ptr<void, Free> memory_;
    Bucket* buckets_ = nullptr;
    std::size_t bucket_count_ = 0;
    Key salt_ = scramble(0);
    unsigned generation_ = 0;
    unsigned searches_since_clear_ = 0;
};

}  // namespace pentad
