// Symmetric shadowcasting, as Albert Ford describes it (2020): of two clear cells, each sees the
// other or neither does. An opaque cell is seen if light touches it.
#pragma once

#include <vector>

#include "toolkit/poll.hpp"
#include "world/grid.hpp"

namespace ngrid {

// No two cells are this far apart.
inline constexpr double kEndlessSight = 2 * Grid::kLargestSide;

// The cells seen from a point, each once, whose centres are within the radius.
std::vector<Point> field_of_view(const Grid& grid, const CellSet& opaque, Point eye, double radius,
                                 Poll& poll);

// Whether the field of view holds the target. Takes time in proportion to the distance.
bool in_sight(const Grid& grid, const CellSet& opaque, Point eye, Point target, double radius);

}  // namespace ngrid
