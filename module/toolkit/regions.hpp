// Connected regions, found by joining runs of open cells row by row.
#pragma once

#include <vector>

#include "toolkit/poll.hpp"
#include "world/grid.hpp"

namespace ngrid {

struct Regions {
  struct Region {
    Point first;  // In reading order.
    int size = 0;
  };
  struct Run {
    int y = 0;
    int left = 0;
    int right = 0;  // Just past the end.
    int region = 0;
  };

  // With `diagonal`, cells that touch only at a corner are connected.
  Regions(const Grid& grid, const CellSet& blocked, bool diagonal, Poll& poll);

  // The cells of the region that holds a point; none if it blocks.
  std::vector<Point> cells_around(Point at) const;

  // Both are in reading order.
  std::vector<Region> regions;
  std::vector<Run> runs;
};

}  // namespace ngrid
