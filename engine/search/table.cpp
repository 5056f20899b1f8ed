#include "engine/search/table.h"

#include <cstdlib>
#include <limits>
#include <new>

namespace pentad {
namespace {

constexpr unsigned generation_mask = (1U << 6U) - 1;
constexpr int max_stored_depth = 255;
constexpr std::uint64_t nodes_per_bucket = 3;

}  // namespace

void Table::reserve(std::size_t bytes) {
    release();
    for (bytes = std::max(bytes, min_bytes); !memory_; bytes /= 2) {
        if (bytes < min_bytes) throw std::bad_alloc();
        max_buckets_ = bytes / sizeof(Bucket);
        memory_ = map_pages(bytes);
    }
    clear();
}

void Table::clear() {
    if (!memory_) return;
    bucket_count_ = min_bytes / sizeof(Bucket);
    std::fill_n(buckets(), bucket_count_.load(), Bucket{});
}

void Table::grow_for(std::uint64_t nodes) {
    const std::size_t wanted = std::min<std::uint64_t>(nodes / nodes_per_bucket, max_buckets_);
    std::size_t count = bucket_count_.load(std::memory_order_relaxed);
    if (count >= wanted) return;
    for (; count < wanted; ++count) {
        // The new bucket takes about half the keys of one old bucket.
        Bucket& old = buckets()[count - std::bit_floor(count)];
        for (std::size_t i = 0; i < old.slots.size(); ++i) {
            const std::uint64_t data = read(old.slots[i].data);
            const Key key = read(old.slots[i].check) ^ data;
            const std::uint64_t moves = (key & std::bit_floor(count)) != 0 ? ~Key{0} : 0;
            write(buckets()[count].slots[i], key & moves, data & moves);
            write(old.slots[i], key & ~moves, data & ~moves);
        }
    }
    bucket_count_.store(count, std::memory_order_release);
}

int Table::worth_of(std::uint64_t data) const {
    if (data == 0) return std::numeric_limits<int>::min();
    const auto packed = std::bit_cast<Packed>(data);
    const unsigned age = (generation_ - packed.generation) & generation_mask;
    // A long proof is dear to find again, and the game may be won by following it.
    const int proof = is_forced(packed.score) ? plies_to_five(packed.score) : 0;
    constexpr int worth_of_a_search = 6;
    return packed.depth + proof - static_cast<int>(age) * worth_of_a_search;
}

void Table::store(Key key, const TableEntry& entry) {
    const int depth = std::clamp(entry.depth / depth_step, 0, max_stored_depth);
    int move = entry.move.index();
    Slot* victim = nullptr;
    int least_worth = std::numeric_limits<int>::max();
    for (Slot& slot : bucket_of(key).slots) {
        const std::uint64_t data = read(slot.data);
        if ((read(slot.check) ^ data) == key) {
            const auto old = std::bit_cast<Packed>(data);
            constexpr int tolerated_depth_loss = 6;
            const bool is_weaker = !is_forced(entry.score) && entry.bound != Bound::exact &&
                                   depth + tolerated_depth_loss < old.depth;
            if (is_weaker || (is_forced(old.score) && std::abs(entry.score) <= std::abs(old.score)))
                return;
            if (entry.move == Cell::none()) move = old.move;
            victim = &slot;
            break;
        }
        if (const int worth = worth_of(data); worth < least_worth) {
            least_worth = worth;
            victim = &slot;
        }
    }
    const auto data = std::bit_cast<std::uint64_t>(Packed{
        static_cast<std::int16_t>(entry.score), depth & 0xffU,
        static_cast<unsigned>(entry.bound) & 3U, generation_ & generation_mask,
        (entry.evaluation.score + evaluation_offset) & 0xfffU, entry.evaluation.fall.level & 0x1fU,
        entry.evaluation.rise.level & 0x1fU, move & 0x3ffU});
    write(*victim, key, data);
}

}  // namespace pentad
