#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>

#include "engine/core/hash.h"
#include "engine/eval/evaluation.h"
#include "engine/search/pages.h"

namespace pentad {

/// Search depth in sixteenths of a ply, so that small adjustments add up.
using Depth = int;
inline constexpr Depth one_ply = 16;

enum class Bound : std::uint8_t { none, upper, lower, exact };

/// What is known of a position. A forced score counts its plies from that position, is proved
/// whatever the depth and bound, and is never replaced by an estimate.
struct TableEntry {
    Score score = draw_score;
    Evaluation evaluation{};
    Cell move = Cell::none();
    Depth depth = 0;
    Bound bound = Bound::none;
};

/// The hash table that all threads share. It needs no lock: a slot holds its key XORed with its
/// data, so a torn write matches no position.
///
/// It starts small and grows with the search, a bucket at a time (linear hashing). A short search
/// thus stays in the caches, and nothing ever takes time in proportion to the memory limit.
class Table {
public:
    static constexpr std::size_t min_bytes = std::size_t{256} << 10U;
    /// Depths are stored rounded down to a multiple of this.
    static constexpr Depth depth_step = one_ply / 2;

    /// Sets how far it may grow, or less if that much cannot be had, and clears it.
    void reserve(std::size_t bytes);
    /// Gives the memory back. Some must be reserved again before any other use.
    void release() { memory_.reset(); }
    [[nodiscard]] bool is_reserved() const { return memory_ != nullptr; }

    void clear();
    /// Makes room for a search of that many nodes. Only one thread may call it.
    void grow_for(std::uint64_t nodes);
    /// Lets the entries so far give way to new ones.
    void start_search() { ++generation_; }

    void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

    [[nodiscard]] std::optional<TableEntry> probe(Key key) const {
        for (Slot& slot : bucket_of(key).slots) {
            const std::uint64_t data = read(slot.data);
            if ((read(slot.check) ^ data) != key) continue;
            const auto packed = std::bit_cast<Packed>(data);
            return TableEntry{packed.score,
                              {packed.evaluation - evaluation_offset,
                               {static_cast<int>(packed.fall)},
                               {static_cast<int>(packed.rise)}},
                              Cell::from_index(packed.move),
                              packed.depth * depth_step,
                              static_cast<Bound>(packed.bound)};
        }
        return std::nullopt;
    }

    void store(Key key, const TableEntry& entry);

private:
    static constexpr Score evaluation_offset = 1 << 11;
    static_assert(Evaluation::decisive < evaluation_offset);

    struct Packed {
        std::int32_t score : 16;
        std::uint32_t depth : 8;
        std::uint32_t bound : 2;
        std::uint32_t generation : 6;
        std::uint32_t evaluation : 12;
        std::uint32_t fall : 5;
        std::uint32_t rise : 5;
        std::uint32_t move : 10;
    };
    struct Slot {
        std::uint64_t check;
        std::uint64_t data;
    };
    struct alignas(64) Bucket {
        std::array<Slot, 4> slots;
    };
    static_assert(sizeof(Packed) == sizeof(std::uint64_t));

    [[nodiscard]] static std::uint64_t read(std::uint64_t& word) {
        return std::atomic_ref(word).load(std::memory_order_relaxed);
    }
    static void write(Slot& slot, Key key, std::uint64_t data) {
        std::atomic_ref(slot.check).store(key ^ data, std::memory_order_relaxed);
        std::atomic_ref(slot.data).store(data, std::memory_order_relaxed);
    }
    [[nodiscard]] static std::size_t index_of(Key key, std::size_t bucket_count) {
        const std::size_t mask = ~std::size_t{0} >> std::countl_zero(bucket_count);
        return key & ((key & mask) < bucket_count ? mask : mask >> 1U);
    }
    [[nodiscard]] Bucket* buckets() const { return static_cast<Bucket*>(memory_.get()); }
    [[nodiscard]] Bucket& bucket_of(Key key) const {
        return buckets()[index_of(key, bucket_count_.load(std::memory_order_acquire))];
    }
    [[nodiscard]] int worth_of(std::uint64_t data) const;

    Pages memory_;
    std::size_t max_buckets_ = 0;
    std::atomic<std::size_t> bucket_count_ = 0;
    unsigned generation_ = 0;
};

}  // namespace pentad
