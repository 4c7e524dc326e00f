#pragma once

#include <optional>

#include "base/random.hpp"
#include "world/grid.hpp"

namespace ngrid {

std::int64_t count_cells(const Grid& grid, const CellSet& kind);
// At most `limit` of them, in reading order.
std::vector<Point> find_cells(const Grid& grid, const CellSet& kind, std::size_t limit);
std::optional<Point> random_cell(const Grid& grid, const CellSet& kind, Random& random);

}  // namespace ngrid
