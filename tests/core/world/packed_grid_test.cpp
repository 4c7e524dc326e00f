#include "world/packed_grid.hpp"

#include "base/error.hpp"
#include "catch.hpp"
#include "maps.hpp"

using namespace ngrid;
using namespace ngrid::test;

TEST_CASE("Runs are written as the header says, so old saves stay readable") {
  Grid grid({20, 2}, 'a');
  grid.set({19, 1}, kEmpty);
  const PackedGrid packed = pack(grid);
  CHECK(packed.legend == std::vector<Cell>{'a', kEmpty});
  CHECK(packed.runs == "0W111");
  CHECK(pack(Grid({4096, 4096}, 0)).runs == "0PPPP@");
}

TEST_CASE("Any grid comes back from its printable runs") {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    Grid grid({random.below(60), random.below(30)}, 0);
    const int longest_run = 1 << random.below(8);
    Cell value = 0;
    for (const Point at : points_of(grid)) {
      if (random.below(longest_run) == 0) value = random.below(kFirstLabel * 2) >> random.below(22);
      grid.set(at, value);
    }
    const PackedGrid packed = pack(grid);
    REQUIRE(std::all_of(packed.runs.begin(), packed.runs.end(),
                        [](char byte) { return byte > ' ' && byte <= '~'; }));
    const Grid back = unpack(packed);
    REQUIRE(back.size() == grid.size());
    REQUIRE(std::equal(back.cells().begin(), back.cells().end(), grid.cells().begin()));
  }
}

TEST_CASE("Runs that do not fill the grid exactly are refused") {
  for (const char* runs :
       {"", "03", "05", "0401", "14", "0", "0P", "0 4", "0\xb4", "0ooooo?", "0PPPPPPPPPPPPPP4"}) {
    CAPTURE(runs);
    CHECK_THROWS_WITH(unpack({{2, 2}, {'a'}, runs}), "The cells of this snapshot are damaged");
  }
  CHECK_THROWS_AS(unpack({{-2, -2}, {'a'}, "04"}), Error);
  CHECK_THROWS_AS(unpack({{1 << 24, 1 << 24}, {'a'}, "04"}), Error);
}
