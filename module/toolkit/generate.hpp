// Dungeons: plans of rock and floor. Rock lines the edge, and every floor cell can be walked to
// from every other in four directions.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "toolkit/poll.hpp"
#include "world/grid.hpp"

namespace ngrid {

inline constexpr Cell kPlanRock = 0;
inline constexpr Cell kPlanFloor = 1;

// Passages at odd coordinates. `loops` is the chance that a dead end is opened.
Grid generate_maze(Size size, double loops, Random& random, Poll& poll);

// Noise with this share of rock, smoothed by majority vote, with tunnels between the caverns.
Grid generate_caves(Size size, double rock, Random& random, Poll& poll);

struct RoomPlan {
  Grid grid;
  std::vector<Rect> rooms;
};
// A room in each part of a binary partition. Sides are within the limits, unless the grid is
// smaller than the least.
RoomPlan generate_rooms(Size size, int least_side, int most_side, Random& random, Poll& poll);

}  // namespace ngrid
