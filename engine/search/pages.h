#pragma once

#include <cstddef>
#include <memory>

namespace pentad {

struct ReleasePages {
    std::size_t bytes = 0;
    void operator()(void* memory) const;
};

/// Memory straight from the system. It counts against the process only once it is touched, and
/// unlike the heap's it stops counting as soon as it is released.
using Pages = std::unique_ptr<void, ReleasePages>;

/// Null if the system refuses.
[[nodiscard]] Pages map_pages(std::size_t bytes);

}  // namespace pentad
