#include "toolkit/path.hpp"

#include <cmath>
#include <map>

#include "catch.hpp"
#include "maps.hpp"
#include "toolkit/distance_map.hpp"
#include "toolkit/generate.hpp"
#include "toolkit/regions.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

Prices prices() { return {{only('#'), 0}, {only('~'), 350}, {only('='), 50}}; }

double ground_cost(Cell cell) {
  if (cell == '.') return 1;
  return cell == '~' ? 3.5 : 0.5;
}

// Infinite if the step is not allowed.
double step_cost(const Grid& grid, Moves moves, Point from, Point to) {
  const auto open = [&](Point at) { return grid.contains(at) && grid[at] != '#'; };
  const int across = std::abs(to.x - from.x);
  const int down = std::abs(to.y - from.y);
  if (std::max(across, down) != 1 || !grid.contains(from) || !open(to)) return INFINITY;
  if (across + down == 1) return ground_cost(grid[to]);
  const bool cuts = !open({from.x, to.y}) || !open({to.x, from.y});
  if (moves == Moves::kFour || (moves == Moves::kEight && cuts)) return INFINITY;
  return std::sqrt(2.0) * ground_cost(grid[to]);
}

// The cost from each cell to the nearest goal. A wall can be left, but not entered.
std::vector<double> dijkstra(const Grid& grid, Moves moves, const std::vector<Point>& goals) {
  std::vector<double> costs(grid.size().area(), INFINITY);
  std::multimap<double, Point> queue;
  for (const Point goal : goals) {
    queue.emplace(0, goal);
  }
  while (!queue.empty()) {
    const auto [cost, at] = *queue.begin();
    queue.erase(queue.begin());
    if (std::isfinite(costs[grid.size().index(at)])) continue;
    costs[grid.size().index(at)] = cost;
    for (int way = 0; way < 9; ++way) {
      const Point from = at + Point{way % 3 - 1, way / 3 - 1};
      const double step = step_cost(grid, moves, from, at);
      if (std::isfinite(step) && std::isinf(costs[grid.size().index(from)])) {
        queue.emplace(cost + step, from);
      }
    }
  }
  return costs;
}

// The cells from which one step would reach the goal, if it were open.
std::vector<Point> cells_beside(Grid grid, Moves moves, Point goal) {
  grid.set(goal, '.');
  std::vector<Point> cells = points_of(grid);
  std::erase_if(cells, [&](Point at) { return std::isinf(step_cost(grid, moves, at, goal)); });
  return cells;
}

bool same_cost(double one, double other) { return one == other || std::abs(one - other) < 1e-6; }

// Some are long enough for a scan to cross several words.
Grid random_ground(Random& random, bool weighted) {
  const int length = random.between(1, random.below(3) == 0 ? 200 : 24);
  const int breadth = random.between(1, length > 24 ? 6 : 24);
  Grid grid =
      random_walls(random.below(2) == 0 ? Size{length, breadth} : Size{breadth, length}, random);
  for (int patch = weighted ? 12 : 0; patch > 0; --patch) {
    const Point at = random_point(grid, random);
    grid.fill({at.x, at.y, 3, 2}, patch % 2 == 0 ? '~' : '=');
  }
  return grid;
}

struct Walker {
  Terrain terrain;
  Frontier frontier;
  Poll poll;

  void check_paths(const Grid& grid, Moves moves, Random& random) {
    terrain.follow(grid, prices(), poll);
    const Point goal = random_point(grid, random);
    const bool beside = random.below(4) == 0;
    const std::vector<Point> ends = beside ? cells_beside(grid, moves, goal) : std::vector{goal};
    const std::vector<double> costs = dijkstra(grid, moves, ends);
    for (int trial = 0; trial < 20; ++trial) {
      const Point start = random_point(grid, random);
      const double best = costs[grid.size().index(start)];
      const auto path = find_path(terrain, moves, start, goal, frontier, poll, beside);
      REQUIRE(path.has_value() == std::isfinite(best));
      if (!path) continue;
      double walked = 0;
      for (std::size_t i = 1; i < path->cells.size(); ++i) {
        walked += step_cost(grid, moves, path->cells[i - 1], path->cells[i]);
      }
      REQUIRE(path->cells.front() == start);
      REQUIRE(std::count(ends.begin(), ends.end(), path->cells.back()) == 1);
      REQUIRE((same_cost(walked, best) && same_cost(in_steps(path->cost), best)));
    }
  }
};

}  // namespace

TEST_CASE("Paths are legal and as cheap as Dijkstra's, as the grid is edited and resized") {
  const Moves moves = GENERATE(Moves::kFour, Moves::kEight, Moves::kEightCuttingCorners);
  Random random(1);
  Walker walker;
  Grid grid;
  for (int round = 0; round < 150; ++round) {
    CAPTURE(moves, round);
    const Grid ground = random_ground(random, round % 4 == 0);
    grid.reset(ground.size(), '.');
    for (const Point at : points_of(grid)) grid.set(at, ground[at]);
    for (const Cell edit : {U'#', U'.', U'='}) {
      grid.set(random_point(grid, random), edit);
      walker.check_paths(grid, moves, random);
    }
  }
}

TEST_CASE("Paths are cheapest over open ground, where sweeps are cut short") {
  const Moves moves = GENERATE(Moves::kFour, Moves::kEight, Moves::kEightCuttingCorners);
  Random random(2);
  Grid grid({90, 90}, '.');
  Walker walker;
  for (int round = 0; round < 6; ++round) {
    const Point at = random_point(grid, random);
    grid.fill(round % 2 == 0 ? Rect{at.x - 35, at.y, 70, 1} : Rect{at.x, at.y - 35, 1, 70}, '#');
    walker.check_paths(grid, moves, random);
  }
}

TEST_CASE("Paths are cheapest through mazes, where tunnels are followed ahead of their turn") {
  const Moves moves = GENERATE(Moves::kFour, Moves::kEight, Moves::kEightCuttingCorners);
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    Walker walker;
    Grid grid = generate_maze({random.between(3, 31), 21}, round % 3 * 0.5, random, walker.poll);
    for (const Point at : points_of(grid)) {
      const Cell ground = round % 2 == 0 ? U'.' : U".~="[random.below(3)];
      grid.set(at, (grid[at] == kPlanFloor) == (random.below(40) > 0) ? ground : '#');
    }
    walker.check_paths(grid, moves, random);
  }
}

TEST_CASE("Terrain follows a change of prices, and goes on after an interruption") {
  const Grid grid({300, 300}, '~');
  Terrain terrain;
  Poll never;
  Poll quit([] { throw std::runtime_error("quit"); });
  terrain.follow(grid, {}, never);
  CHECK_THROWS(terrain.follow(grid, prices(), quit));
  terrain.follow(grid, prices(), never);
  CHECK(terrain.cost({299, 299}) == 350);
  CHECK(terrain.is_uniform());
}

TEST_CASE("Distance maps agree with Dijkstra, and their first step is on a cheapest path") {
  const Moves moves = GENERATE(Moves::kFour, Moves::kEight, Moves::kEightCuttingCorners);
  Random random(3);
  Poll poll;
  for (int round = 0; round < 30; ++round) {
    Grid grid = random_ground(random, round % 2 == 0);
    const std::vector goals{random_point(grid, random), random_point(grid, random)};
    Terrain terrain;
    DistanceMap map;
    const bool beside = round % 3 == 0;
    map.aim(goals, moves, false, beside);
    for (int edit = 0; edit < 2; ++edit) {
      grid.set(random_point(grid, random), '#');
      terrain.follow(grid, prices(), poll);
      std::vector<Point> ends;
      for (const Point goal : goals) {
        for (const Point end : beside ? cells_beside(grid, moves, goal) : std::vector{goal})
          ends.push_back(end);
      }
      const std::vector<double> costs = dijkstra(grid, moves, ends);
      for (const Point at : points_of(grid)) {
        const double best = costs[grid.size().index(at)];
        const auto distance = map.distance(terrain, at, poll);
        REQUIRE(same_cost(distance ? in_steps(*distance) : INFINITY,
                          grid[at] == '#' ? INFINITY : best));
        const std::vector<Point> steps = map.steps(terrain, at, poll);
        REQUIRE(steps.empty() == (best == 0 || std::isinf(best)));
        if (steps.empty()) continue;
        REQUIRE(same_cost(step_cost(grid, moves, at, steps[0]) + costs[grid.size().index(steps[0])],
                          best));
      }
    }
  }
}

TEST_CASE("Fleeing leaves a near dead end for a far refuge") {
  Grid grid({40, 2}, '.');
  grid.set({0, 1}, '#');
  grid.fill({2, 1, 38, 1}, '#');
  Terrain terrain;
  Poll poll;
  terrain.follow(grid, prices(), poll);
  DistanceMap map;
  map.aim({{0, 0}}, Moves::kFour, true);
  Point at{1, 1};
  for (int step = 0; step < 39; ++step) at = map.steps(terrain, at, poll).at(0);
  CHECK(at == Point{39, 0});
  CHECK(map.steps(terrain, at, poll).empty());
}

TEST_CASE("A solid walker flees along the passage that it blocks, and stays at its end") {
  Terrain terrain;
  Poll poll;
  DistanceMap map;
  map.aim({{0, 0}}, Moves::kFour, true);
  Grid grid = grid_of({"..#..#"});
  terrain.follow(grid, prices(), poll);
  CHECK(map.steps(terrain, {2, 0}, poll) == std::vector<Point>{{3, 0}});
  CHECK_FALSE(terrain.is_open({2, 0}));
  grid.set({2, 0}, '.');
  terrain.follow(grid, prices(), poll);
  CHECK(map.steps(terrain, {5, 0}, poll).empty());
}

TEST_CASE("Regions are what a flood fill finds") {
  const bool diagonal = GENERATE(false, true);
  Random random(4);
  Poll poll;
  for (int round = 0; round < 100; ++round) {
    const Grid grid = random_walls({random.between(1, 20), random.between(1, 20)}, random);
    const Regions found(grid, only('.'), diagonal, poll);
    Grid left = grid;
    for (const Regions::Region& region : found.regions) {
      const std::vector<Point> cells = found.cells_around(region.first);
      REQUIRE(left[region.first] == '#');
      REQUIRE(std::ssize(cells) == region.size);
      REQUIRE_THAT(cells, Catch::Matchers::UnorderedEquals(flooded(grid, region.first, diagonal)));
      for (const Point at : cells) left.set(at, '.');
    }
    REQUIRE(std::count(left.cells().begin(), left.cells().end(), '#') == 0);
  }
}
