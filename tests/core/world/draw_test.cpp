#include "world/draw.hpp"

#include <cmath>

#include "base/error.hpp"
#include "catch.hpp"
#include "maps.hpp"

using namespace ngrid;
using namespace ngrid::test;

namespace {

// The largest number that the bindings let through.
constexpr int kHuge = 1 << 24;

Grid numbered(Size size) {
  Grid grid(size, 0);
  for (const Point at : points_of(grid)) grid.set(at, 1 + size.index(at));
  return grid;
}

Point point_near(Size size, Random& random) {
  return {random.between(-8, size.width + 8), random.between(-8, size.height + 8)};
}

Rect area_near(Size size, Random& random) {
  const Point corner = point_near(size, random);
  return {corner.x, corner.y, random.between(-2, 20), random.between(-2, 20)};
}

bool covers(Rect area, Point at) { return area.size().contains(at - area.origin()); }

template <class Expected>
bool matches(const Grid& grid, Expected expected) {
  const std::vector<Point> points = points_of(grid);
  return std::all_of(points.begin(), points.end(),
                     [&](Point at) { return grid[at] == static_cast<Cell>(expected(at)); });
}

}  // namespace

TEST_CASE("An outline is the cells of an area that are not inside it") {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    Grid grid({9, 7}, 0);
    const Rect area = area_near(grid.size(), random);
    const Rect inside{area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    draw_outline(grid, area, 1);
    REQUIRE(matches(grid, [&](Point at) { return covers(area, at) && !covers(inside, at); }));
  }
}

TEST_CASE("A line joins its ends, one cell a step, within half a cell of the true line") {
  Random random(2);
  for (int round = 0; round < 500; ++round) {
    Grid grid({13, 11}, 0);
    const Point from = random_point(grid, random);
    const Point to = random_point(grid, random);
    const Point way = to - from;
    const int steps = std::max(std::abs(way.x), std::abs(way.y));
    draw_line(grid, from, to, 1);
    REQUIRE((grid[from] == 1 && grid[to] == 1));
    const std::vector<Point> line = flooded(grid, from, true);
    REQUIRE(std::ssize(line) == steps + 1);
    REQUIRE(std::count(grid.cells().begin(), grid.cells().end(), 1) == steps + 1);
    for (const Point at : line) {
      REQUIRE(2 * std::abs((at.x - from.x) * way.y - (at.y - from.y) * way.x) <= steps);
    }
    Grid backwards(grid.size(), 0);
    draw_line(backwards, to, from, 1);
    REQUIRE(matches(backwards, [&](Point at) { return grid[at]; }));
  }
}

TEST_CASE("A clipped line is a part of the whole line") {
  Random random(3);
  constexpr Point kMargin{8, 8};
  for (int round = 0; round < 500; ++round) {
    Grid part({7, 5}, 0);
    Grid whole({24, 22}, 0);
    const Point from = point_near(part.size(), random);
    const Point to = point_near(part.size(), random);
    draw_line(part, from, to, 1);
    draw_line(whole, from + kMargin, to + kMargin, 1);
    REQUIRE(matches(part, [&](Point at) { return whole[at + kMargin]; }));
  }
}

TEST_CASE("A disc is the cells near its centre, and a circle is the disc's edge") {
  Random random(4);
  for (int round = 0; round < 500; ++round) {
    Grid disc({15, 12}, 0);
    Grid circle = disc;
    const Point center = point_near(disc.size(), random);
    const int radius = random.between(-2, 12);
    const auto near = [&](Point at) {
      return std::hypot(at.x - center.x, at.y - center.y) < radius + 0.5;
    };
    draw_circle(disc, center, radius, 1, true);
    draw_circle(circle, center, radius, 1, false);
    REQUIRE(matches(disc, near));
    REQUIRE(matches(circle, [&](Point at) {
      return near(at) && !(near({at.x - 1, at.y}) && near({at.x + 1, at.y}) &&
                           near({at.x, at.y - 1}) && near({at.x, at.y + 1}));
    }));
  }
}

TEST_CASE("A flood reaches what a plain search reaches") {
  Random random(5);
  for (int round = 0; round < 300; ++round) {
    Grid grid = random_walls({random.between(1, 20), random.between(1, 20)}, random);
    const Point start = random_point(grid, random);
    const Cell value = round % 2 == 0 ? U'~' : U'#';
    Grid expected = grid;
    for (const Point at : flooded(grid, start, false)) expected.set(at, value);
    flood_fill(grid, start, value);
    flood_fill(grid, {-1, 0}, '!');
    REQUIRE(matches(grid, [&](Point at) { return expected[at]; }));
  }
}

TEST_CASE("A flood follows a corridor of half a million cells") {
  Grid grid({1001, 1000}, 0);
  for (int x = 1; x < grid.width(); x += 2) grid.fill({x, x % 4 == 1 ? 0 : 1, 1, 999}, '#');
  flood_fill(grid, {0, 0}, 1);
  CHECK(std::count(grid.cells().begin(), grid.cells().end(), 0) == 0);
}

TEST_CASE("A copy reads the cells as they were, however the areas overlap") {
  Random random(6);
  const Grid before = numbered({9, 8});
  for (int round = 0; round < 2000; ++round) {
    Grid grid = before;
    const Rect area = area_near(grid.size(), random);
    const Point shift{random.between(-9, 9), random.between(-9, 9)};
    copy_area(grid, area, grid, area.origin() + shift);
    REQUIRE(matches(grid, [&](Point at) {
      return before[covers(area, at - shift) && before.contains(at - shift) ? at - shift : at];
    }));
  }
}

TEST_CASE("Scrolling wraps round or fills in") {
  const Grid before = numbered({5, 4});
  for (const int dx : {-kHuge, -6, -5, -2, 0, 1, 5, 13, kHuge}) {
    for (const int dy : {-kHuge, -4, -1, 0, 3, 9, kHuge}) {
      Grid wrapped = before;
      Grid filled = before;
      scroll(wrapped, {dx, dy}, std::nullopt);
      scroll(filled, {dx, dy}, 0);
      CHECK(matches(wrapped, [&](Point at) {
        return before[{(at.x - dx + 5 * kHuge) % 5, (at.y - dy + 4 * kHuge) % 4}];
      }));
      CHECK(matches(filled, [&](Point at) {
        return before.contains(at - Point{dx, dy}) ? before[at - Point{dx, dy}] : 0;
      }));
    }
  }
}

TEST_CASE("Huge shapes draw the part that is on the grid") {
  Grid grid({6, 6}, 0);
  draw_outline(grid, {-kHuge, -kHuge, kHuge, kHuge}, 1);
  draw_circle(grid, {3, 3}, kHuge, 1, false);
  copy_area(grid, {kHuge, kHuge, kHuge, kHuge}, grid, {-kHuge, -kHuge});
  draw_line(grid, {-kHuge, -kHuge}, {kHuge, kHuge}, 1);
  CHECK(matches(grid, [](Point at) { return at.x == at.y; }));
  draw_circle(grid, {2 - kHuge, 3}, kHuge, 2, true);
  CHECK(matches(grid, [](Point at) { return at.x <= 2 ? 2 : int{at.x == at.y}; }));
}

TEST_CASE("A grid with no cells takes every drawing") {
  for (const Size size : {Size{0, 0}, Size{0, 3}, Size{3, 0}}) {
    Grid grid(size, 0);
    draw_outline(grid, {0, 0, 2, 2}, 1);
    draw_line(grid, {0, 0}, {2, 2}, 1);
    draw_circle(grid, {0, 0}, 2, 1, true);
    flood_fill(grid, {0, 0}, 1);
    scroll(grid, {1, 1}, std::nullopt);
    assign_cells(grid, {});
    CHECK(grid.size() == size);
  }
}

TEST_CASE("Assigning needs a value a cell, and records only the rows that differ") {
  Grid grid = numbered({2, 2});
  const auto before = grid.revision();
  CHECK_THROWS_WITH(assign_cells(grid, std::vector<Cell>{9, 9, 9}),
                    "The 2x2 grid takes 4 cells, not 3");
  assign_cells(grid, std::vector<Cell>{1, 2, 3, 9});
  CHECK(grid[{1, 1}] == 9);
  CHECK(grid.row_changed_since(1, before));
  CHECK_FALSE(grid.row_changed_since(0, before));
}
