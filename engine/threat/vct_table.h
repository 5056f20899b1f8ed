#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/hash.h"

namespace pentad {

/// Proof and disproof numbers, as the side to move sees them: estimates of the work needed to show
/// that it gets its way, and that it does not.
struct ProofCost {
    using Count = std::uint32_t;
    static constexpr Count infinite = 1U << 30U;

    Count to_win;
    Count to_lose;

    [[nodiscard]] bool is_settled() const { return to_win == 0 || to_lose == 0; }
};

struct VctNode {
    ProofCost cost{};
    /// Once settled: the winning move or the longest defence, and the plies to the five.
    Cell move = Cell::none();
    std::uint16_t plies = 0;
};

/// What the VCT solver remembers, within a fixed size.
class VctTable {
public:
    static constexpr std::size_t bytes_per_entry = 24;

    explicit VctTable(std::size_t entries) : entries_(entries) {}

    /// Forgets everything, in constant time.
    void clear() { ++epoch_; }

    [[nodiscard]] const VctNode* find(Key key) const {
        const std::size_t slot = slot_of(key);
        for (const Entry* entry : {&entries_[slot], &entries_[slot + 1]}) {
            if (entry->key == key && entry->epoch == epoch_) return &entry->node;
        }
        return nullptr;
    }

    /// A key has two neighbouring slots. The one with less work behind it gives way.
    void store(Key key, const VctNode& node) {
        const auto worth = [&](const Entry& old) -> std::int64_t {
            if (old.epoch != epoch_) return 0;
            if (old.key == key) return -1;
            const ProofCost cost = old.node.cost;
            return cost.is_settled() ? 1 + std::int64_t{old.node.plies} * old.node.plies
                                     : std::int64_t{cost.to_win} + cost.to_lose;
        };
        const std::size_t slot = slot_of(key);
        entries_[worth(entries_[slot]) <= worth(entries_[slot + 1]) ? slot : slot + 1] = {key, node,
                                                                                          epoch_};
    }

private:
    struct Entry {
        Key key = 0;
        VctNode node;
        std::uint32_t epoch = 0;
    };
    static_assert(sizeof(Entry) == bytes_per_entry);

    [[nodiscard]] std::size_t slot_of(Key key) const {
        return (key >> 32U) * (entries_.size() - 1) >> 32U;
    }

    std::vector<Entry> entries_;
    std::uint32_t epoch_ = 1;
};

}  // namespace pentad
