#include "toolkit/distance_map.hpp"

#include <utility>

namespace ngrid {

void DistanceMap::aim(std::vector<Point> goals, Moves moves, bool flees, bool beside) {
  goals_ = std::move(goals);
  moves_ = moves;
  flees_ = flees;
  beside_ = beside;
  version_.reset();
}

std::optional<Distance> DistanceMap::distance(const Terrain& terrain, Point from, Poll& poll) {
  if (!terrain.is_open(from)) return std::nullopt;
  // An exception leaves the version unset, so that half-done work is never trusted.
  if (std::exchange(version_, std::nullopt) != terrain.version()) restart(terrain, poll);
  while (!frontier_.is_settled(from) && spread(terrain, poll)) {
  }
  version_ = terrain.version();
  if (!frontier_.is_settled(from)) return std::nullopt;
  return frontier_.distance(from);
}

std::vector<Point> DistanceMap::steps(Terrain& terrain, Point from, Poll& poll) {
  if (!terrain.is_open(from)) return steps_off_wall(terrain, from, poll);
  const auto here = distance(terrain, from, poll);
  return here ? steps_below(terrain, from, *here) : std::vector<Point>{};
}

std::vector<Point> DistanceMap::steps_off_wall(Terrain& terrain, Point from, Poll& poll) {
  if (flees_) {
    // The walker may be all that cuts off a refuge from the goals, so its cell has to be open.
    const auto block = [from](Terrain* opened) { opened->set_cost(from, 0); };
    const std::unique_ptr<Terrain, decltype(block)> restorer(&terrain, block);
    terrain.set_cost(from, kPlainCost);
    return steps(terrain, from, poll);
  }
  const auto has_arrived = [&](Point goal) {
    return beside_ ? terrain.is_beside(from, goal, moves_) : goal == from;
  };
  if (std::any_of(goals_.begin(), goals_.end(), has_arrived)) return {};
  Distance here = INT64_MAX;
  for (const Point way : directions(moves_)) {
    if (!terrain.allows(from, way, moves_)) continue;
    if (const auto there = distance(terrain, from + way, poll)) {
      here = std::min(here, *there + length_of(way) * terrain.cost(from + way));
    }
  }
  return here == INT64_MAX ? std::vector<Point>{} : steps_below(terrain, from, here);
}

std::vector<Point> DistanceMap::steps_below(const Terrain& terrain, Point from,
                                            Distance here) const {
  const auto total = [&](Point to) {
    return frontier_.distance(to) + length_of(to - from) * terrain.cost(to);
  };
  std::vector<Point> nearer;
  for (const Point way : directions(moves_)) {
    const Point to = from + way;
    if (!terrain.allows(from, way, moves_) || !frontier_.is_settled(to)) continue;
    if (frontier_.distance(to) >= here) continue;
    const auto is_worse = [&](Point other) { return total(other) > total(to); };
    nearer.insert(std::find_if(nearer.begin(), nearer.end(), is_worse), to);
  }
  return nearer;
}

void DistanceMap::restart(const Terrain& terrain, Poll& poll) {
  frontier_.restart(terrain, 0);
  for (const Point goal : goals_) {
    if (!terrain.size().contains(goal)) continue;
    if (!beside_ && terrain.is_open(goal)) frontier_.reach(goal, goal, 0, 0);
    for (const Point way : directions(moves_)) {
      if (beside_ && terrain.allows(goal, way, moves_))
        frontier_.reach(goal + way, goal + way, 0, 0);
    }
  }
  if (!flees_) return;
  // Distance is worth a fifth more than the walk to it, so a far exit beats a near dead end.
  std::vector<std::pair<Point, Distance>> refuges;
  while (const auto at = spread(terrain, poll)) {
    refuges.emplace_back(*at, -frontier_.distance(*at) - frontier_.distance(*at) / 5);
  }
  frontier_.restart(terrain, refuges.empty() ? 0 : refuges.back().second);
  for (; !refuges.empty(); refuges.pop_back()) {
    poll();
    const auto [at, worth] = refuges.back();
    frontier_.reach(at, at, worth, worth);
  }
}

std::optional<Point> DistanceMap::spread(const Terrain& terrain, Poll& poll) {
  poll();
  const auto at = frontier_.settle_next();
  if (!at) return std::nullopt;
  // The search runs against the walker, who pays for the cell that it spreads from.
  const auto distance = [here = frontier_.distance(*at), cost = terrain.cost(*at)](Point way) {
    return here + length_of(way) * cost;
  };
  const auto no_estimate = [](Point /*at*/) { return 0; };
  if (moves_ == Moves::kFour) {
    frontier_.reach_neighbours<Moves::kFour>(terrain, *at, distance, no_estimate);
  } else if (moves_ == Moves::kEight) {
    frontier_.reach_neighbours<Moves::kEight>(terrain, *at, distance, no_estimate);
  } else {
    frontier_.reach_neighbours<Moves::kEightCuttingCorners>(terrain, *at, distance, no_estimate);
  }
  return at;
}

}  // namespace ngrid
