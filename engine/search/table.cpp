#include "engine/search/table.h"

#include <limits>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pentad {
namespace {

constexpr unsigned generation_mask = (1U << 12U) - 1;
constexpr int max_stored_depth = 255;
constexpr std::size_t page_bytes = 4096;

}  // namespace

void Table::allocate(std::size_t bytes) {
    release();
    for (bytes = std::max(bytes, min_bytes); bytes >= min_bytes; bytes /= 2) {
        std::size_t room = bytes + page_bytes;
        memory_.reset(std::calloc(room, 1));  // NOLINT(*-no-malloc)
        if (!memory_) continue;
        void* start = memory_.get();
        buckets_ = static_cast<Bucket*>(std::align(page_bytes, bytes, start, room));
        bucket_count_ = bytes / sizeof(Bucket);
#ifdef __linux__
        madvise(buckets_, bytes, MADV_HUGEPAGE);  // Random access would thrash the TLB.
#endif
        return;
    }
    throw std::bad_alloc();
}

void Table::clear() {
    salt_ = scramble(salt_);
    searches_since_clear_ = 0;
}

void Table::start_search() {
    generation_ = (generation_ + 1) & generation_mask;
    ++searches_since_clear_;
}

int Table::worth_of(std::uint64_t data) const {
    const auto packed = std::bit_cast<Packed>(data);
    const unsigned age = (generation_ - packed.generation) & generation_mask;
    // A cleared entry counts as an empty one, so that a new game repeats a new process.
    if (data == 0 || age >= searches_since_clear_) return std::numeric_limits<int>::min();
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
        if ((read(slot.check) ^ data) == (key ^ salt_)) {
            const auto old = std::bit_cast<Packed>(data);
            constexpr int tolerated_depth_loss = 6;
            const bool is_weaker = !is_forced(entry.score) && entry.bound != Bound::exact &&
                                   depth + tolerated_depth_loss < old.depth;
            if (is_forced(old.score) || is_weaker) return;
            if (entry.move == Cell::none()) move = old.move;
            victim = &slot;
            break;
        }
        if (const int worth = worth_of(data); worth < least_worth) {
            least_worth = worth;
            victim = &slot;
        }
    }
    const auto data = std::bit_cast<std::uint64_t>(
        Packed{static_cast<std::int16_t>(entry.score), static_cast<std::int16_t>(entry.evaluation),
               move & 0x3ffU, depth & 0xffU, static_cast<unsigned>(entry.bound) & 3U,
               generation_ & generation_mask});
    std::atomic_ref(victim->check).store(key ^ salt_ ^ data, std::memory_order_relaxed);
    std::atomic_ref(victim->data).store(data, std::memory_order_relaxed);
}

}  // namespace pentad
