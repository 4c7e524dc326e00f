#include "world/query.hpp"

namespace ngrid {
namespace {

// Visits the cells of a kind until `visit` returns false.
template <class Visit>
void each_cell(const Grid& grid, const CellSet& kind, Visit visit) {
  for (int y = 0; y < grid.height(); ++y) {
    const auto row = grid.row(y);
    for (int x = 0; x < grid.width(); ++x) {
      if (kind[row[x]] != 0 && !visit(Point{x, y})) return;
    }
  }
}

}  // namespace

std::int64_t count_cells(const Grid& grid, const CellSet& kind) {
  std::int64_t count = 0;
  for (const Cell cell : grid.cells()) count += int{kind[cell] != 0};
  return count;
}

std::vector<Point> find_cells(const Grid& grid, const CellSet& kind, std::size_t limit) {
  std::vector<Point> found;
  each_cell(grid, kind, [&](Point at) {
    if (found.size() < limit) found.push_back(at);
    return found.size() < limit;
  });
  return found;
}

std::optional<Point> random_cell(const Grid& grid, const CellSet& kind, Random& random) {
  const std::int64_t count = count_cells(grid, kind);
  if (count == 0) return std::nullopt;
  std::int64_t to_skip = random.below(count);
  Point chosen;
  each_cell(grid, kind, [&](Point at) {
    chosen = at;
    return to_skip-- > 0;
  });
  return chosen;
}

}  // namespace ngrid
