// Each side starts from the same cells, prepares its own structures within the time, and answers
// the same queries by the same rules.
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include <array>
#include <cmath>
#include <cstdio>
#include <numbers>

#include "base/error.hpp"
#include "moving_ai.hpp"
#include "toolkit/generate.hpp"
#include "toolkit/noise.hpp"
#include "toolkit/path.hpp"
#include "toolkit/sight.hpp"

using namespace ngrid;
using namespace ngrid::bench;

namespace {

constexpr std::size_t kQueries = 200;

// Times the best of three rounds of each side.
template <class Ours, class Theirs>
void compare(const std::string& task, std::size_t queries, Ours ours, Theirs theirs) {
  double our_time = INFINITY;
  double their_time = INFINITY;
  for (int round = 0; round < 3; ++round) {
    our_time = std::min(our_time, microseconds(ours) / static_cast<double>(queries));
    their_time = std::min(their_time, theirs() / static_cast<double>(queries));
  }
  std::printf("  %-24s %9.2f us   libtcod %9.2f us   %6.1fx\n", task.c_str(), our_time, their_time,
              their_time / our_time);
}

TCOD_Map* peer_map(const Grid& map) {
  TCOD_Map* peer = TCOD_map_new(map.width(), map.height());
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      TCOD_map_set_properties(peer, x, y, map[{x, y}] != '@', map[{x, y}] != '@');
    }
  }
  return peer;
}

// Cells from 1 to 3 cost that much.
float peer_cost(int /*from_x*/, int /*from_y*/, int x, int y, void* map) {
  const Cell cell = (*static_cast<const Grid*>(map))[{x, y}];
  return cell == '@' ? 0 : static_cast<float>(cell);
}

// libtcod cuts corners, so here ngrid does too.
void compare_paths(Grid map, const std::vector<Query>& queries, bool weighted) {
  Prices prices{{only('@'), 0}};
  if (weighted) prices.insert(prices.end(), {{only(2), 2 * kPlainCost}, {only(3), 3 * kPlainCost}});
  int our_paths = 0;
  int their_paths = 0;
  const auto ours = [&] {
    Poll poll;
    Terrain terrain;
    Frontier frontier;
    for (const Query& query : queries) {
      terrain.follow(map, prices, poll);
      const Moves moves = Moves::kEightCuttingCorners;
      if (find_path(terrain, moves, query.start, query.goal, frontier, poll)) ++our_paths;
    }
  };
  const auto theirs = [&] {
    const float diagonal = std::numbers::sqrt2_v<float>;
    TCOD_Map* peer = weighted ? nullptr : peer_map(map);
    TCOD_path_t path = weighted ? TCOD_path_new_using_function(map.width(), map.height(), peer_cost,
                                                               &map, diagonal)
                                : TCOD_path_new_using_map(peer, diagonal);
    for (const auto& [start, goal, length, rounding] : queries) {
      if (TCOD_path_compute(path, start.x, start.y, goal.x, goal.y)) ++their_paths;
    }
    TCOD_path_delete(path);
    TCOD_map_delete(peer);
  };
  compare(weighted ? "path, weighted" : "path", queries.size(), ours,
          [&] { return microseconds(theirs); });
  if (our_paths != their_paths) throw Error("The two disagree about which goals can be reached");
}

// The peer's time is that of the fastest of its shadowcasters and ray caster. It only marks cells,
// and is not charged for reading them back.
void compare_sight(const Grid& map, const std::vector<Query>& queries, int radius) {
  const CellSet opaque = only('@');
  const auto ours = [&] {
    Poll poll;
    for (const Query& query : queries) {
      field_of_view(map, opaque, query.start, radius == 0 ? kEndlessSight : radius, poll);
    }
  };
  const auto theirs = [&] {
    double best = INFINITY;
    for (const auto kind : {FOV_BASIC, FOV_SHADOW, FOV_RESTRICTIVE, FOV_SYMMETRIC_SHADOWCAST}) {
      best = std::min(best, microseconds([&] {
                        TCOD_Map* peer = peer_map(map);
                        for (const auto& [eye, goal, length, rounding] : queries) {
                          if (TCOD_map_compute_fov(peer, eye.x, eye.y, radius, true, kind) < 0) {
                            throw Error("libtcod failed to compute a field of view");
                          }
                        }
                        TCOD_map_delete(peer);
                      }));
    }
    return best;
  };
  compare(radius == 0 ? "sight, no limit" : "sight, radius " + std::to_string(radius),
          queries.size(), ours, theirs);
}

// Patches of ground that cost 1, 2 and 3.
Grid with_weights(Grid map) {
  Random random(1);
  Poll poll;
  const Grid bands = generate_terrain(map.size(), std::array{3.0, 2.0, 1.0}, 16, random, poll);
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      if (map[{x, y}] != '@') map.set({x, y}, bands[{x, y}] + 1);
    }
  }
  return map;
}

void compare_all(const char* name, const Grid& map, const std::vector<Query>& queries) {
  std::printf("%s, %dx%d, %zu queries\n", name, map.width(), map.height(), queries.size());
  compare_paths(map, queries, false);
  compare_paths(with_weights(map), queries, true);
  for (const int radius : {8, 30, 0}) compare_sight(map, queries, radius);
}

void compare_on_plan(const char* name, Grid plan, Random& random) {
  std::vector<Point> open;
  for (int y = 0; y < plan.height(); ++y) {
    for (int x = 0; x < plan.width(); ++x) {
      if (plan[{x, y}] == kPlanFloor) open.push_back({x, y});
      plan.set({x, y}, plan[{x, y}] == kPlanFloor ? '.' : '@');
    }
  }
  std::vector<Query> queries(kQueries);
  for (Query& query : queries) {
    query = {open[random.below(open.size())], open[random.below(open.size())]};
  }
  compare_all(name, plan, queries);
}

Grid speckled(Size size, double rock, Random& random) {
  Grid plan(size, kPlanFloor);
  for (int y = 0; y < size.height; ++y) {
    for (Cell& cell : plan.edit_row(y)) cell = random.fraction() < rock ? kPlanRock : kPlanFloor;
  }
  return plan;
}

void compare_on_generated_maps() {
  Random random(1);
  Poll poll;
  compare_on_plan("Rooms", generate_rooms({80, 50}, 4, 10, random, poll).grid, random);
  compare_on_plan("Caves", generate_caves({256, 256}, 0.45, random, poll), random);
  compare_on_plan("Narrow maze", generate_maze({255, 255}, 0.1, random, poll), random);
  compare_on_plan("Open ground", speckled({128, 128}, 0, random), random);
  compare_on_plan("10% specks", speckled({256, 256}, 0.1, random), random);
  compare_on_plan("30% specks", speckled({256, 256}, 0.3, random), random);
  compare_on_plan("Wide open ground", speckled({384, 384}, 0, random), random);
}

}  // namespace

int main(int count, char** arguments) try {
  if (count == 1) {
    compare_on_generated_maps();
    return 0;
  }
  if (count != 3) throw Error("Usage: tests/bench/run libtcod [MAP SCEN]");
  const Grid map = read_map(arguments[1]);
  const std::vector<Query> all = read_scenario(arguments[2], map);
  // An even sample, since libtcod takes minutes over a whole file.
  std::vector<Query> sample(std::min(kQueries, all.size()));
  for (std::size_t i = 0; i < sample.size(); ++i) sample[i] = all[i * all.size() / sample.size()];
  compare_all(arguments[1], map, sample);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
