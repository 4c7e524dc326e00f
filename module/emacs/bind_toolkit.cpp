// Sight and generation.
#include "emacs/toolkit.hpp"
#include "toolkit/generate.hpp"
#include "toolkit/noise.hpp"
#include "toolkit/sight.hpp"

namespace ngrid::emacs {

Rect Convert<Rect>::from(Env& env, Value value) {
  const auto numbers = env.as<std::vector<int>>(value);
  if (numbers.size() != 4) throw Error("An area is (X Y WIDTH HEIGHT), not ", describe(env, value));
  return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

Value Convert<Rect>::to(Env& env, Rect area) {
  return env.call("list", area.x, area.y, area.width, area.height);
}

namespace {

std::vector<Point> view_in(Env& env, const Layer& layer, Value opaque, Point eye,
                           std::optional<double> radius) {
  Poll poll = quit_poll(env);
  return field_of_view(layer.cells, kind_from(env, layer, opaque), eye,
                       radius.value_or(kEndlessSight), poll);
}

void bind_sight(Module& module) {
  module.define("ngrid--field-of-view", "List the cells in view.\n\n(fn LAYER OPAQUE EYE RADIUS)",
                [](Env& env, Layer& layer, Value opaque, Point eye, std::optional<double> radius) {
                  return view_in(env, layer, opaque, eye, radius);
                });
  module.define("ngrid--in-sight",
                "Return t if TARGET is in view.\n\n(fn LAYER OPAQUE EYE TARGET RADIUS)",
                [](Env& env, Layer& layer, Value opaque, Point eye, Point target,
                   std::optional<double> radius) {
                  return in_sight(layer.cells, kind_from(env, layer, opaque), eye, target,
                                  radius.value_or(kEndlessSight));
                });
  module.define("ngrid--look", "Reveal the cells in view.\n\n(fn STAGE LAYER OPAQUE EYE RADIUS)",
                [](Env& env, Stage& stage, Layer& layer, Value opaque, Point eye,
                   std::optional<double> radius) {
                  stage.fog.reveal(layer.cells.size(), view_in(env, layer, opaque, eye, radius));
                });
  module.define("ngrid--reveal", "Reveal POINTS.\n\n(fn STAGE LAYER POINTS)",
                [](Stage& stage, Layer& layer, const std::vector<Point>& points) {
                  stage.fog.reveal(layer.cells.size(), points);
                });
  module.define("ngrid--copy-seen",
                "Make COPY like LAYER, but with VALUE in the cells that were never seen.\n\n"
                "(fn STAGE LAYER COPY VALUE)",
                [](Env& env, Stage& stage, Layer& layer, Layer& copy, Value value) {
                  const Cell unseen = cell_from(env, copy, value);
                  copy.cells.take(layer.cells);
                  for (int y = 0; y < copy.cells.height(); ++y) {
                    for (int x = 0; x < copy.cells.width(); ++x) {
                      if (stage.fog[{x, y}] == Fog::kUnseen) copy.cells.set({x, y}, unseen);
                    }
                  }
                });
  module.define("ngrid--fog-at",
                "Return 0, 1 or 2 if POINT is unseen, remembered or visible.\n\n(fn STAGE POINT)",
                [](Stage& stage, Point at) { return static_cast<int>(stage.fog[at]); });
}

// A plan is made aside and then painted, so an error or C-g leaves the layer as it was.
void paint_plan(Env& env, Layer& layer, const Grid& plan, const std::vector<Value>& values) {
  std::vector<Cell> cells;
  cells.reserve(values.size());
  for (Value value : values) cells.push_back(cell_from(env, layer, value));
  if (plan.size() != layer.cells.size()) throw Error("The grid was resized during generation");
  for (int y = 0; y < plan.height(); ++y) {
    std::transform(plan.row(y).begin(), plan.row(y).end(), layer.cells.edit_row(y).begin(),
                   [&](Cell index) { return cells[index]; });
  }
}

void bind_generators(Module& module) {
  module.define("ngrid--generate-maze", "Make a maze.\n\n(fn LAYER RANDOM WALL FLOOR LOOPS)",
                [](Env& env, Layer& layer, Random& random, Value wall, Value floor, double loops) {
                  Poll poll = quit_poll(env);
                  paint_plan(env, layer, generate_maze(layer.cells.size(), loops, random, poll),
                             {wall, floor});
                });
  module.define("ngrid--generate-caves", "Make caves.\n\n(fn LAYER RANDOM WALL FLOOR ROCK)",
                [](Env& env, Layer& layer, Random& random, Value wall, Value floor, double rock) {
                  Poll poll = quit_poll(env);
                  paint_plan(env, layer, generate_caves(layer.cells.size(), rock, random, poll),
                             {wall, floor});
                });
  module.define(
      "ngrid--generate-rooms", "Make rooms.\n\n(fn LAYER RANDOM WALL FLOOR SMALLEST LARGEST)",
      [](Env& env, Layer& layer, Random& random, Value wall, Value floor, int least, int most) {
        Poll poll = quit_poll(env);
        const RoomPlan plan = generate_rooms(layer.cells.size(), least, most, random, poll);
        paint_plan(env, layer, plan.grid, {wall, floor});
        return plan.rooms;
      });
  module.define("ngrid--generate-terrain", "Make terrain.\n\n(fn LAYER RANDOM VALUES SHARES SCALE)",
                [](Env& env, Layer& layer, Random& random, const std::vector<Value>& values,
                   const std::vector<double>& shares, int scale) {
                  if (values.size() != shares.size())
                    throw Error("Each band needs a value and a share");
                  Poll poll = quit_poll(env);
                  paint_plan(env, layer,
                             generate_terrain(layer.cells.size(), shares, scale, random, poll),
                             values);
                });
}

void bind_toolkit(Module& module) {
  bind_paths(module);
  bind_sight(module);
  bind_generators(module);
  bind_search(module);
}

const Bindings kToolkitBindings(bind_toolkit);

}  // namespace
}  // namespace ngrid::emacs
