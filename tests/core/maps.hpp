// Random maps and plain references for the toolkit's tests.
#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "world/grid.hpp"

namespace ngrid::test {

inline Grid grid_of(const std::vector<std::string_view>& rows) {
  Grid grid({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, 0);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) grid.set({x, y}, rows[y][x]);
  }
  return grid;
}

inline Point random_point(const Grid& grid, Random& random) {
  return {random.below(grid.width()), random.below(grid.height())};
}

inline std::vector<Point> points_of(const Grid& grid) {
  std::vector<Point> points;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) points.push_back({x, y});
  }
  return points;
}

// Floor '.', with specks and bars of wall '#', from nearly none to nearly half.
inline Grid random_walls(Size size, Random& random) {
  Grid grid(size, '.');
  const int longest = random.between(1, 5);
  const int area = size.width * size.height;
  for (int left = random.below(area / (longest + 1) + 1) >> random.below(4); left > 0; --left) {
    const Point at = random_point(grid, random);
    const int length = random.between(1, longest);
    grid.fill(random.below(2) == 0 ? Rect{at.x, at.y, length, 1} : Rect{at.x, at.y, 1, length},
              '#');
  }
  return grid;
}

inline CellSet only(Cell cell) {
  CellSet set;
  set.set(cell, 1);
  return set;
}

// The cells that hold the same value as `start` and are connected to it.
inline std::vector<Point> flooded(Grid grid, Point start, bool diagonal) {
  const Cell value = grid[start];
  std::vector<Point> cells{start};
  grid.set(start, kEmpty);
  for (std::size_t next = 0; next < cells.size(); ++next) {
    for (int way = 0; way < 9; ++way) {
      const Point at = cells[next] + Point{way % 3 - 1, way / 3 - 1};
      if ((way % 2 == 0 && !diagonal) || !grid.contains(at) || grid[at] != value) continue;
      grid.set(at, kEmpty);
      cells.push_back(at);
    }
  }
  return cells;
}

}  // namespace ngrid::test
