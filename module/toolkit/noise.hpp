// Terrain from fractal value noise, in whole numbers so that a seed gives the same map everywhere.
#pragma once

#include <span>

#include "base/random.hpp"
#include "toolkit/poll.hpp"
#include "world/grid.hpp"

namespace ngrid {

// Each cell is the index of its band of height, from the lowest. Bands cover the grid in
// proportion to their shares. `scale` is the width of the largest hills, in cells.
Grid generate_terrain(Size size, std::span<const double> shares, int scale, Random& random,
                      Poll& poll);

}  // namespace ngrid
