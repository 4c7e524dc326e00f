#include "toolkit/sight.hpp"

#include <cmath>

#include "base/error.hpp"
#include "catch.hpp"
#include "maps.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

// How many times each cell is listed.
Grid view_from(const Grid& grid, Point eye, double radius) {
  Poll poll;
  Grid counts(grid.size(), 0);
  for (const Point at : field_of_view(grid, only('#'), eye, radius, poll)) {
    counts.set(at, counts.get(at) + 1);
  }
  return counts;
}

// Whether the line between two centres passes through the inside of a wall's diamond.
bool is_shadowed(const Grid& grid, Point from, Point to) {
  const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
  for (int step = 1; step < steps; ++step) {
    const double x = from.x + 1.0 * (to.x - from.x) * step / steps;
    const double y = from.y + 1.0 * (to.y - from.y) * step / steps;
    const auto is_wall = [&](double nudge) {
      return grid[{static_cast<int>(x + 0.5 + nudge), static_cast<int>(y + 0.5 + nudge)}] == '#';
    };
    if (is_wall(1e-6) && is_wall(-1e-6)) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("Sight is symmetric, lists cells once, and agrees with the line of sight") {
  Random random(1);
  const CellSet walls = only('#');
  for (int round = 0; round < 60; ++round) {
    const Grid grid = random_walls({random.between(1, 16), random.between(1, 16)}, random);
    const double radius = round % 2 == 0 ? kEndlessSight : random.fraction() * 12;
    const std::vector<Point> points = points_of(grid);
    std::vector<Grid> views;
    views.reserve(points.size());
    for (const Point eye : points) views.push_back(view_from(grid, eye, radius));
    int faults = 0;
    for (const Point eye : points) {
      for (const Point at : points) {
        const Cell seen = views[grid.size().index(eye)][at];
        const bool are_clear = grid[eye] == '.' && grid[at] == '.';
        if (seen != static_cast<Cell>(in_sight(grid, walls, eye, at, radius))) ++faults;
        if (are_clear && seen != views[grid.size().index(at)][eye]) ++faults;
        if (are_clear && seen != 0 && is_shadowed(grid, eye, at)) ++faults;
      }
    }
    CAPTURE(round);
    REQUIRE(faults == 0);
  }
}

TEST_CASE("Over open ground, where whole bands are checked at once, no pillar is missed") {
  Random random(3);
  for (int round = 0; round < 12; ++round) {
    Grid grid({random.between(60, 110), random.between(60, 110)}, '.');
    for (int pillar = 0; pillar < round; ++pillar) grid.set(random_point(grid, random), '#');
    const Point eye = random_point(grid, random);
    const Grid view = view_from(grid, eye, kEndlessSight);
    const CellSet walls = only('#');
    const std::vector<Point> points = points_of(grid);
    REQUIRE(std::all_of(points.begin(), points.end(), [&](Point at) {
      return (view[at] == 1) == in_sight(grid, walls, eye, at, kEndlessSight);
    }));
  }
}

TEST_CASE("A radius only trims the view to a disc") {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Grid grid = random_walls({24, 24}, random);
    const Point eye = random_point(grid, random);
    const double radius = random.below(30) / 2.0;
    Grid expected = view_from(grid, eye, INFINITY);
    for (const Point at : points_of(grid)) {
      if (std::hypot(at.x - eye.x, at.y - eye.y) > radius) expected.set(at, 0);
    }
    const Grid near = view_from(grid, eye, radius);
    REQUIRE(std::equal(near.cells().begin(), near.cells().end(), expected.cells().begin()));
  }
}

TEST_CASE("A room is seen whole from anywhere in it, and nothing beyond its walls") {
  Grid grid({13, 10}, '.');
  grid.fill({1, 1, 11, 8}, '#');
  grid.fill({2, 2, 9, 6}, '.');
  Poll poll;
  for (const Point eye : flooded(grid, {2, 2}, false)) {
    CHECK(field_of_view(grid, only('#'), eye, kEndlessSight, poll).size() == 88);
  }
}

TEST_CASE("Sight reaches across the largest grid, and refuses a bad eye or radius") {
  const Grid grid({Grid::kLargestSide, 3}, '.');
  Poll poll;
  CHECK(field_of_view(grid, CellSet(), {0, 0}, kEndlessSight, poll).size() == grid.size().area());
  CHECK(in_sight(grid, CellSet(), {0, 0}, {Grid::kLargestSide - 1, 2}, kEndlessSight));
  CHECK_THROWS_AS(field_of_view(grid, CellSet(), {0, 3}, 5, poll), Error);
  CHECK_THROWS_AS(field_of_view(grid, CellSet(), {0, 0}, -1, poll), Error);
  CHECK_THROWS_AS(in_sight(grid, CellSet(), {0, 0}, {1, 1}, NAN), Error);
}
