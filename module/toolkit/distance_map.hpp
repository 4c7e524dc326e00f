// Distances to the nearest of many goals, by Dijkstra's algorithm, worked out only as far as they
// are asked for. Fleeing follows Brian Walker's "The Incredible Power of Dijkstra Maps".
#pragma once

#include <optional>
#include <vector>

#include "toolkit/frontier.hpp"

namespace ngrid {

class DistanceMap {
 public:
  // Goals that block, or lie outside the terrain, do not count. But a map that stops `beside`
  // its goals measures to the cells a step from them, and then they may block.
  void aim(std::vector<Point> goals, Moves moves, bool flees, bool beside = false);

  // These take the same terrain every time, and a point inside it. A map that flees gives
  // distances below zero, and the lowest are the safest.
  std::optional<Distance> distance(const Terrain& terrain, Point from, Poll& poll);
  // The neighbours that are nearer, best first. The walker's own cell may block.
  std::vector<Point> steps(Terrain& terrain, Point from, Poll& poll);

 private:
  std::vector<Point> steps_below(const Terrain& terrain, Point from, Distance here) const;
  std::vector<Point> steps_off_wall(Terrain& terrain, Point from, Poll& poll);
  void restart(const Terrain& terrain, Poll& poll);
  std::optional<Point> spread(const Terrain& terrain, Poll& poll);

  std::vector<Point> goals_;
  Moves moves_ = Moves::kFour;
  bool flees_ = false;
  bool beside_ = false;
  Frontier frontier_;
  std::optional<std::uint64_t> version_;  // Of the terrain that the frontier is right for.
};

}  // namespace ngrid
