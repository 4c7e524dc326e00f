#include "world/query.hpp"

#include <map>

#include "catch.hpp"
#include "maps.hpp"

using namespace ngrid;
using namespace ngrid::test;

TEST_CASE("Counting and finding agree with a plain scan") {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Grid grid = random_walls({random.between(1, 12), random.between(1, 12)}, random);
    CellSet walls;
    walls.set('#', random.between(1, 255));
    std::vector<Point> expected = points_of(grid);
    std::erase_if(expected, [&](Point at) { return grid[at] != '#'; });
    REQUIRE(count_cells(grid, walls) == std::ssize(expected));
    const std::size_t limit = random.below(expected.size() + 3);
    expected.resize(std::min(limit, expected.size()));
    REQUIRE(find_cells(grid, walls, limit) == expected);
  }
}

TEST_CASE("A random cell is of the kind, and each is as likely") {
  const Grid grid = grid_of({"#..#", "....", ".#.#"});
  Random random(2);
  std::map<std::size_t, int> picks;
  for (int round = 0; round < 4000; ++round) {
    ++picks[grid.size().index(random_cell(grid, only('#'), random).value())];
  }
  CHECK(picks.size() == 4);
  for (const std::size_t index : {0, 3, 9, 11}) CHECK(std::abs(picks[index] - 1000) < 100);
  CHECK_FALSE(random_cell(grid, only('?'), random));
  CHECK_FALSE(random_cell(Grid(), only('#'), random));
}
