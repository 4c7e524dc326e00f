#include "world/life.hpp"

#include "base/error.hpp"
#include "catch.hpp"
#include "maps.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

int living_neighbours(const Grid& grid, Point at, bool wrap) {
  int count = 0;
  for (const int way : {0, 1, 2, 3, 5, 6, 7, 8}) {
    Point next = at + Point{way % 3 - 1, way / 3 - 1};
    if (wrap) {
      next = {(next.x + grid.width()) % grid.width(), (next.y + grid.height()) % grid.height()};
    }
    count += int{grid.contains(next) && grid[next] == '#'};
  }
  return count;
}

}  // namespace

TEST_CASE("Rules are read from the usual notation, and from nothing else") {
  CHECK(LifeRule::parse("B36/S23").born == 0b1001000);
  CHECK(LifeRule::parse("b/s08").born == 0);
  CHECK(LifeRule::parse("b/s08").survives == 0b100000001);
  for (const char* bad : {"", "/", "B3", "S23", "23/3", "S23/B3", "B9/S2", "B3/S23/", "B3 /S2"}) {
    CHECK_THROWS_WITH(LifeRule::parse(bad),
                      "A rule is written like B3/S23: the counts for birth, then for survival");
  }
}

TEST_CASE("Any rule steps as a plain count of neighbours says") {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    Grid before({random.between(1, 40), random.between(1, 7)}, 0);
    for (const Point at : points_of(before)) before.set(at, "##.x"[random.below(4)]);
    const LifeRule rule{random.below(512U), random.below(512U)};
    const bool wrap = round % 2 == 0;
    std::vector<Cell> expected;
    for (const Point at : points_of(before)) {
      const bool alive = before[at] == '#';
      const auto counts = alive ? rule.survives : rule.born;
      const bool lives = ((counts >> living_neighbours(before, at, wrap)) & 1) != 0;
      expected.push_back(lives ? '#' : (alive ? '.' : before[at]));
    }
    Grid grid = before;
    REQUIRE(step_life(grid, rule, '#', '.', wrap) ==
            std::count(expected.begin(), expected.end(), '#'));
    REQUIRE(std::equal(expected.begin(), expected.end(), grid.cells().begin()));
  }
}

TEST_CASE("A glider goes round a torus and comes home") {
  const Grid start = grid_of({".#....", "..#...", "###...", "......", "......", "......"});
  Grid grid = start;
  for (int step = 1; step <= 24; ++step) {
    CHECK(step_life(grid, LifeRule::parse("B3/S23"), '#', '.', true) == 5);
    CHECK(std::equal(grid.cells().begin(), grid.cells().end(), start.cells().begin()) ==
          (step == 24));
  }
}

TEST_CASE("A grid with no cells has no life") {
  Grid grid({0, 4}, '#');
  CHECK(step_life(grid, LifeRule::parse("B0/S0"), '#', '.', true) == 0);
}
