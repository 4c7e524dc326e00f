#include <cmath>
#include <cstdio>

#include "base/error.hpp"
#include "moving_ai.hpp"
#include "toolkit/path.hpp"

using namespace ngrid;
using namespace ngrid::bench;

int main(int count, char** arguments) try {
  if (count != 3) throw Error("Usage: tests/bench/run paths MAP SCEN");
  const Grid map = read_map(arguments[1]);
  const std::vector<Query> queries = read_scenario(arguments[2], map);
  int wrong = 0;
  const double time = microseconds([&] {
    const Prices prices{{only('@'), 0}};
    Poll poll;
    Terrain terrain;
    Frontier frontier;
    for (const Query& query : queries) {
      terrain.follow(map, prices, poll);
      const auto path = find_path(terrain, Moves::kEight, query.start, query.goal, frontier, poll);
      const double length = path ? in_steps(path->cost) : INFINITY;
      if (std::abs(length - query.length) <= query.rounding) continue;
      ++wrong;
      std::printf("(%d, %d) to (%d, %d): found %.8f, but the file has %.8f\n", query.start.x,
                  query.start.y, query.goal.x, query.goal.y, length, query.length);
    }
  });
  std::printf("%zu queries on %dx%d: %.1f us a query, preparation included; %d lengths differ\n",
              queries.size(), map.width(), map.height(), time / static_cast<double>(queries.size()),
              wrong);
  return wrong == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
