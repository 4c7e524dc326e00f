#include "world/grid.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "catch.hpp"

using namespace ngrid;

TEST_CASE("A grid refuses sizes past its limits and cells outside itself") {
  CHECK_THROWS_AS(Grid({4097, 1}, 0), Error);
  CHECK_THROWS_AS(Grid({1, -1}, 0), Error);
  Grid grid({16, 16}, 0);
  CHECK_THROWS_WITH(grid.set({16, 3}, 1), "Cell (16, 3) is outside the 16x16 grid");
  CHECK_THROWS_AS(grid.reset({-1, 1}, 0), Error);
  CHECK(grid.size() == Size{16, 16});
}

TEST_CASE("A grid records the rows that change, and no others") {
  Grid grid({4, 3}, 0);
  const auto before = grid.revision();
  grid.set({1, 0}, 0);
  grid.clear(0);
  CHECK(grid.revision() == before);
  grid.set({1, 1}, 0x10FFFF);
  CHECK(grid.get({1, 1}) == 0x10FFFF);
  CHECK(grid.row_changed_since(1, before));
  CHECK_FALSE(grid.row_changed_since(0, before));
}

TEST_CASE("Fills and writes agree with a plain array") {
  Random random(1);
  Grid grid({5, 4}, 0);
  std::vector<Cell> plain(20, 0);
  for (int step = 0; step < 2000; ++step) {
    const Rect area{random.between(-3, 5), random.between(-3, 4), random.between(-1, 9),
                    random.between(-1, 9)};
    const Cell value = random.below(3U);
    grid.fill(area, value);
    for (int i = 0; i < 20; ++i) {
      if (area.size().contains(Point{i % 5, i / 5} - area.origin())) plain[i] = value;
    }
    REQUIRE(std::equal(plain.begin(), plain.end(), grid.cells().begin()));
  }
}

TEST_CASE("A cell map keeps characters, tiles and labels apart") {
  CellMap<int> map(-1);
  const std::vector<Cell> cells{0, 255, 256, 0x10FFFF, kEmpty, kFirstNamed + 9, kFirstLabel};
  for (int i = 0; i < 7; ++i) map.set(cells[i], i);
  for (int i = 0; i < 7; ++i) CHECK(map[cells[i]] == i);
  CHECK(map[257] == -1);
  CHECK(map[kFirstNamed] == -1);
}

TEST_CASE("Random numbers are SplitMix64's on every system") {
  Random random(0);
  CHECK(random.next() == 0xe220a8397b1dcdaf);
  CHECK(Random(random.state()).next() == 0x6e789e6aa1b965f4);
}
