#pragma once

#include <vector>

namespace pentad {

/// The table is trained as a sum of factors, so that rare patterns learn from common ones. Factor
/// `row` is that row's own residual, and those from `row_count` up are shared.
class Factors {
public:
    Factors();

    [[nodiscard]] int count() const { return count_; }
    /// Empty for a row without a stone.
    [[nodiscard]] const std::vector<int>& shared_by(int row) const { return shared_[row]; }

private:
    int count_;
    std::vector<std::vector<int>> shared_;
};

}  // namespace pentad
