// Paths, distance maps and regions.
#include <cmath>

#include "emacs/toolkit.hpp"
#include "toolkit/distance_map.hpp"
#include "toolkit/path.hpp"
#include "toolkit/regions.hpp"

namespace ngrid::emacs {

// What is kept between questions about one layer.
struct Navigator {
  Terrain terrain;
  Frontier frontier;
  DistanceMap distances;
};
template <>
inline constexpr const char* kHandleName<Navigator> = "navigator";

template <>
struct Convert<Moves> {
  static Moves from(Env& env, Value value) {
    if (env.is_nil(value)) return Moves::kFour;
    if (env.eq(value, env.make(true))) return Moves::kEight;
    if (env.eq(value, env.intern("cut-corners"))) return Moves::kEightCuttingCorners;
    throw Error(":diagonal is nil, t or cut-corners, not ", describe(env, value));
  }
};

namespace {

Price price_from(Env& env, const Layer& layer, Value entry) {
  Value cost = env.call("cdr-safe", entry);
  const double hundredths = env.holds("numberp", cost) ? env.as<double>(cost) * kPlainCost : 0;
  const bool is_in_range = hundredths >= 1 && hundredths <= kLargestCost;
  if (!is_in_range) {
    throw Error("A cost is (KIND . NUMBER), from 0.01 to ", kLargestCost / kPlainCost, ", not ",
                describe(env, entry));
  }
  return {kind_from(env, layer, env.call("car", entry)),
          static_cast<Cost>(std::lround(hundredths))};
}

void check_on(const Terrain& terrain, Point at) {
  if (!terrain.size().contains(at)) throw Error("The navigator has not surveyed this cell");
}

std::optional<Path> path_for(Env& env, Navigator& navigator, Moves moves, Point from, Point to,
                             bool beside) {
  check_on(navigator.terrain, from);
  check_on(navigator.terrain, to);
  Poll poll = quit_poll(env);
  return find_path(navigator.terrain, moves, from, to, navigator.frontier, poll, beside);
}

Regions regions_in(Env& env, const Layer& layer, Value blocked, Moves moves) {
  Poll poll = quit_poll(env);
  return {layer.cells, kind_from(env, layer, blocked), moves == Moves::kEightCuttingCorners, poll};
}

void bind_navigator(Module& module) {
  module.define("ngrid--make-navigator", "Return a navigator, for use with one layer.\n\n(fn)",
                [] { return std::make_unique<Navigator>(); });
  module.define("ngrid--survey",
                "Bring NAVIGATOR up to date, for a question about FROM and TO.\n\n"
                "(fn NAVIGATOR LAYER BLOCKED COSTS FROM TO)",
                [](Env& env, Navigator& navigator, Layer& layer, Value blocked, Value costs,
                   Point from, Point to) {
                  layer.cells.check(from);
                  layer.cells.check(to);
                  Prices prices{{kind_from(env, layer, blocked), 0}};
                  for (Value entry : elements(env, costs)) {
                    prices.push_back(price_from(env, layer, entry));
                  }
                  Poll poll = quit_poll(env);
                  navigator.terrain.follow(layer.cells, prices, poll);
                });
  module.define("ngrid--path", "Return a cheapest path.\n\n(fn NAVIGATOR DIAGONAL FROM TO BESIDE)",
                [](Env& env, Navigator& navigator, Moves moves, Point from, Point to, bool beside) {
                  return path_for(env, navigator, moves, from, to, beside).value_or(Path{}).cells;
                });
  module.define("ngrid--path-cost",
                "Return the least cost.\n\n(fn NAVIGATOR DIAGONAL FROM TO BESIDE)",
                [](Env& env, Navigator& navigator, Moves moves, Point from, Point to, bool beside) {
                  const auto path = path_for(env, navigator, moves, from, to, beside);
                  return path ? std::optional(in_steps(path->cost)) : std::nullopt;
                });
  module.define(
      "ngrid--aim", "Start a distance map.\n\n(fn NAVIGATOR GOALS DIAGONAL FLEE BESIDE)",
      [](Navigator& navigator, std::vector<Point> goals, Moves moves, bool flees, bool beside) {
        navigator.distances.aim(std::move(goals), moves, flees, beside);
      });
  module.define("ngrid--distance", "Return the distance at POINT.\n\n(fn NAVIGATOR POINT)",
                [](Env& env, Navigator& navigator, Point at) {
                  check_on(navigator.terrain, at);
                  Poll poll = quit_poll(env);
                  const auto distance = navigator.distances.distance(navigator.terrain, at, poll);
                  return distance ? std::optional(in_steps(*distance)) : std::nullopt;
                });
  module.define("ngrid--steps", "List the steps down from POINT.\n\n(fn NAVIGATOR POINT)",
                [](Env& env, Navigator& navigator, Point at) {
                  check_on(navigator.terrain, at);
                  Poll poll = quit_poll(env);
                  return navigator.distances.steps(navigator.terrain, at, poll);
                });
}

}  // namespace

void bind_paths(Module& module) {
  bind_navigator(module);
  module.define("ngrid--regions", "List each (SIZE . POINT).\n\n(fn LAYER BLOCKED DIAGONAL)",
                [](Env& env, Layer& layer, Value blocked, Moves moves) {
                  std::vector<Value> entries;
                  for (const auto& region : regions_in(env, layer, blocked, moves).regions) {
                    entries.push_back(env.call("cons", region.size, region.first));
                  }
                  return entries;
                });
  module.define("ngrid--region", "List a region's cells.\n\n(fn LAYER BLOCKED DIAGONAL POINT)",
                [](Env& env, Layer& layer, Value blocked, Moves moves, Point at) {
                  layer.cells.check(at);
                  return regions_in(env, layer, blocked, moves).cells_around(at);
                });
}

}  // namespace ngrid::emacs
