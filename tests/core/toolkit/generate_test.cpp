#include "toolkit/generate.hpp"

#include <array>
#include <cmath>

#include "base/error.hpp"
#include "catch.hpp"
#include "maps.hpp"
#include "toolkit/noise.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

std::ptrdiff_t count_of(const Grid& grid, Cell value) {
  return std::count(grid.cells().begin(), grid.cells().end(), value);
}

void check_dungeon(const Grid& grid) {
  std::vector<Point> floor = points_of(grid);
  std::erase_if(floor, [&](Point at) { return grid[at] == kPlanRock; });
  REQUIRE_FALSE(floor.empty());
  REQUIRE(flooded(grid, floor[0], false).size() == floor.size());
  const Size inside{grid.width() - 2, grid.height() - 2};
  REQUIRE(std::all_of(floor.begin(), floor.end(),
                      [&](Point at) { return inside.contains(at - Point{1, 1}); }));
}

std::uint64_t fingerprint(const Grid& grid) {
  std::uint64_t hash = 0;
  for (const Cell cell : grid.cells()) hash = hash_of(hash, cell);
  return hash % 1000000;
}

}  // namespace

TEST_CASE("Dungeons of any size are connected and walled in") {
  Random random(1);
  Poll poll;
  for (int round = 0; round < 200; ++round) {
    const Size size{random.between(3, round / 4 + 3), random.between(3, round / 4 + 3)};
    const int least = random.between(1, 6);
    CAPTURE(round);
    check_dungeon(generate_maze(size, random.fraction(), random, poll));
    check_dungeon(generate_caves(size, round % 2 == 0 ? 0.55 : random.fraction(), random, poll));
    check_dungeon(generate_rooms(size, least, least + random.below(8), random, poll).grid);
  }
}

TEST_CASE("A maze without loops is a tree over every junction") {
  Random random(2);
  Poll poll;
  const int tree = 2 * 15 * 10 - 1;
  CHECK(count_of(generate_maze({31, 21}, 0, random, poll), kPlanFloor) == tree);
  CHECK(count_of(generate_maze({31, 21}, 1, random, poll), kPlanFloor) > tree);
}

TEST_CASE("Rooms are floor, within their limits, and apart") {
  Random random(3);
  Poll poll;
  const RoomPlan plan = generate_rooms({120, 80}, 4, 9, random, poll);
  CHECK(plan.rooms.size() > 40);
  Grid taken(plan.grid.size(), 0);
  for (const Rect& room : plan.rooms) {
    REQUIRE((std::min(room.width, room.height) >= 4 && std::max(room.width, room.height) <= 9));
    for (const Point offset : points_of(Grid(room.size(), 0))) {
      const Point at = room.origin() + offset;
      REQUIRE((plan.grid[at] == kPlanFloor && taken[at] == 0));
    }
    taken.fill({room.x - 1, room.y - 1, room.width + 2, room.height + 2}, 1);
  }
}

TEST_CASE("Terrain has each band in its share, in patches") {
  Random random(4);
  Poll poll;
  const Grid grid = generate_terrain({100, 100}, std::array{3.0, 0.0, 5.0, 2.0}, 16, random, poll);
  CHECK(std::abs(count_of(grid, 0) - 3000) < 10);
  CHECK(count_of(grid, 1) == 0);
  CHECK(std::abs(count_of(grid, 3) - 2000) < 10);
  const auto points = points_of(grid);
  CHECK(std::count_if(points.begin(), points.end(), [&](Point at) {
          return at.x > 0 && grid[at] != grid[{at.x - 1, at.y}];
        }) < 1500);
}

TEST_CASE("A seed gives the same maps everywhere") {
  Random random(2024);
  Poll poll;
  CHECK(fingerprint(generate_maze({41, 31}, 0.3, random, poll)) == 135517);
  CHECK(fingerprint(generate_caves({64, 40}, 0.5, random, poll)) == 233321);
  CHECK(fingerprint(generate_rooms({64, 40}, 3, 9, random, poll).grid) == 165836);
  CHECK(fingerprint(generate_terrain({64, 40}, std::array{1.0, 2.0, 1.0}, 12, random, poll)) ==
        287178);
}

TEST_CASE("Generators refuse what they cannot make") {
  Random random;
  Poll poll;
  CHECK_THROWS_AS(generate_maze({2, 9}, 0, random, poll), Error);
  CHECK_THROWS_AS(generate_caves({9, 9}, NAN, random, poll), Error);
  CHECK_THROWS_AS(generate_rooms({9, 9}, 4, 3, random, poll), Error);
  CHECK_THROWS_AS(generate_terrain({9, 9}, {}, 4, random, poll), Error);
  CHECK_THROWS_AS(generate_terrain({9, 9}, std::array{2.0, -1.0}, 4, random, poll), Error);
  CHECK_THROWS_AS(generate_terrain({9, 9}, std::array{1.0}, 0, random, poll), Error);
}
