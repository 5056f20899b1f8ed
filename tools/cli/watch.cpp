#include "tools/cli/watch.h"

#include <utility>

namespace pentad {

Watch::Watch(const std::stop_source& stop, std::function<double()> share_done,
             Clock::time_point deadline)
    : interrupt_(stop), timer_(stop, deadline, [this, share_done = std::move(share_done)] {
          const std::scoped_lock lock(mutex_);
          bar_.update(static_cast<std::uint64_t>(100 * share_done()), status_);
      }) {}

void Watch::show(std::string status) {
    const std::scoped_lock lock(mutex_);
    status_ = std::move(status);
}

}  // namespace pentad
