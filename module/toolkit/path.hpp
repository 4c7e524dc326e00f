// Cheapest paths: A* (Hart, Nilsson and Raphael, 1968) and, where costs are uniform, jump point
// search (Harabor and Grastien, 2011) with their block scans and pruning of 2014.
#pragma once

#include <optional>
#include <vector>

#include "toolkit/frontier.hpp"

namespace ngrid {

struct Path {
  std::vector<Point> cells;  // Both ends included.
  Distance cost = 0;
};

// Both points are inside the terrain. The start may block, as the walker may be what blocks it.
// A path that stops `beside` the goal ends a step from it, and then the goal may block too.
std::optional<Path> find_path(const Terrain& terrain, Moves moves, Point start, Point goal,
                              Frontier& frontier, Poll& poll, bool beside = false);

}  // namespace ngrid
