// Layers, and reading and writing their cells.
#include "emacs/cells.hpp"
#include "emacs/module.hpp"
#include "world/draw.hpp"
#include "world/packed_grid.hpp"
#include "world/query.hpp"

namespace ngrid::emacs {
namespace {

// Frames repeat a few values, and comparing with those costs less than converting each.
std::vector<Cell> cells_from_sequence(Env& env, const Layer& layer, Value sequence) {
  constexpr std::size_t kMostRemembered = 48;
  std::vector<std::pair<Value, Cell>> remembered;
  Value vector = env.holds("vectorp", sequence) ? sequence : env.call("vconcat", sequence);
  std::vector<Cell> cells(env.checked(&emacs_env::vec_size, vector));
  std::ptrdiff_t i = 0;
  for (; i < std::ssize(cells) && remembered.size() < kMostRemembered; ++i) {
    Value value = env.checked(&emacs_env::vec_get, vector, i);
    const auto known = std::find_if(remembered.begin(), remembered.end(),
                                    [&](const auto& entry) { return env.eq(entry.first, value); });
    cells[i] = known != remembered.end()
                   ? known->second
                   : remembered.emplace_back(value, cell_from(env, layer, value)).second;
  }
  for (; i < std::ssize(cells); ++i) {
    cells[i] = cell_from(env, layer, env.checked(&emacs_env::vec_get, vector, i));
  }
  return cells;
}

template <class ToLisp>
Value snapshot_of(Env& env, const Grid& grid, ToLisp to_lisp) {
  const PackedGrid packed = pack(grid);
  std::vector<Value> legend;
  legend.reserve(packed.legend.size());
  for (const Cell cell : packed.legend) legend.push_back(to_lisp(cell));
  return env.call("list", packed.size, legend, packed.runs);
}

Grid grid_from_snapshot(Env& env, const Layer& layer, Value snapshot) {
  return unpack({env.as<Size>(env.call("nth", 0, snapshot)),
                 cells_from_sequence(env, layer, env.call("nth", 1, snapshot)),
                 env.as<std::string>(env.call("nth", 2, snapshot))});
}

void bind_layers(Module& module) {
  module.define("ngrid--make-stage", "Return a stage with no tiles.\n\n(fn)",
                [] { return std::make_unique<Stage>(); });
  module.define("ngrid--make-layer",
                "Return a layer of STAGE with no cells, maybe SEE-THROUGH and FIXED.\n\n"
                "(fn STAGE SEE-THROUGH FIXED)",
                [](Stage& stage, bool see_through, bool fixed) {
                  return std::make_unique<Layer>(Layer{Grid(), stage.tiles, see_through, fixed});
                });
  module.define("ngrid--reset-layer",
                "Make LAYER WIDTH by HEIGHT, and all BLANK.\n\n(fn LAYER WIDTH HEIGHT BLANK)",
                [](Env& env, Layer& layer, int width, int height, Value blank) {
                  layer.cells.reset({width, height}, cell_from(env, layer, blank));
                });
  module.define("ngrid--check-size",
                "Signal unless a grid may be WIDTH by HEIGHT.\n\n(fn WIDTH HEIGHT)",
                [](int width, int height) { Grid::check_size({width, height}); });
  module.define("ngrid--size", "Return the size of LAYER.\n\n(fn LAYER)",
                [](Layer& layer) { return layer.cells.size(); });
  module.define("ngrid--get", "Return the value in LAYER at X, Y.\n\n(fn LAYER X Y)",
                [](Env& env, Layer& layer, int x, int y) {
                  return cell_to(env, layer, layer.cells.get({x, y}));
                });
  module.define("ngrid--set", "In LAYER at X, Y put VALUE.\n\n(fn LAYER X Y VALUE)",
                [](Env& env, Layer& layer, int x, int y, Value value) {
                  layer.cells.set({x, y}, cell_from(env, layer, value));
                  return value;
                });
  module.define("ngrid--set-all", "Fill LAYER from the sequence CELLS.\n\n(fn LAYER CELLS)",
                [](Env& env, Layer& layer, Value cells) {
                  if (!env.holds("stringp", cells)) {
                    assign_cells(layer.cells, cells_from_sequence(env, layer, cells));
                  } else if (env.holds("multibyte-string-p", cells)) {
                    const auto text = env.as<std::u32string>(cells);
                    assign_cells(layer.cells, std::vector<Cell>(text.begin(), text.end()));
                  } else {
                    const auto text = env.as<std::string>(cells);
                    const auto* bytes = reinterpret_cast<const unsigned char*>(text.data());
                    assign_cells(layer.cells, std::vector<Cell>(bytes, bytes + text.size()));
                  }
                });
}

void bind_queries(Module& module) {
  module.define("ngrid--is", "Return t if LAYER at X, Y is of KIND.\n\n(fn LAYER X Y KIND)",
                [](Env& env, Layer& layer, int x, int y, Value kind) {
                  const std::vector<Cell> kinds = kinds_from(env, layer, kind);
                  return layer.cells.contains({x, y}) &&
                         std::any_of(kinds.begin(), kinds.end(), [&](Cell one) {
                           return layer.tiles->is_kind(layer.cells[{x, y}], one);
                         });
                });
  module.define("ngrid--count", "Count the cells in LAYER of KIND.\n\n(fn LAYER KIND)",
                [](Env& env, Layer& layer, Value kind) {
                  return count_cells(layer.cells, kind_from(env, layer, kind));
                });
  module.define("ngrid--find",
                "List the cells in LAYER of KIND, up to LIMIT.\n\n(fn LAYER KIND LIMIT)",
                [](Env& env, Layer& layer, Value kind, int limit) {
                  return find_cells(layer.cells, kind_from(env, layer, kind), std::max(limit, 0));
                });
  module.define("ngrid--random-cell",
                "Pick a cell in LAYER of KIND, using RANDOM.\n\n(fn LAYER KIND RANDOM)",
                [](Env& env, Layer& layer, Value kind, Random& random) {
                  return random_cell(layer.cells, kind_from(env, layer, kind), random);
                });
}

void bind_snapshots(Module& module) {
  module.define("ngrid--snapshot", "Return LAYER as (SIZE LEGEND RUNS).\n\n(fn LAYER)",
                [](Env& env, Layer& layer) {
                  return snapshot_of(env, layer.cells,
                                     [&](Cell cell) { return cell_to(env, layer, cell); });
                });
  module.define("ngrid--restore", "Fill the new LAYER from SNAPSHOT.\n\n(fn LAYER SNAPSHOT)",
                [](Env& env, Layer& layer, Value snapshot) {
                  layer.cells.take(grid_from_snapshot(env, layer, snapshot));
                });
  module.define("ngrid--take-cells", "Move into LAYER the cells of OTHER.\n\n(fn LAYER OTHER)",
                [](Layer& layer, Layer& other) {
                  layer.fixed = other.fixed;
                  layer.cells.take(std::exchange(other.cells, Grid()));
                });
  module.define("ngrid--fog-snapshot", "Return the fog of STAGE as a snapshot.\n\n(fn STAGE)",
                [](Env& env, Stage& stage) {
                  return snapshot_of(env, stage.fog.states(),
                                     [&](Cell state) { return env.make(std::int64_t{state}); });
                });
  module.define("ngrid--restore-fog",
                "Make the fog of STAGE as it is in SNAPSHOT; nil lifts it.\n\n(fn STAGE SNAPSHOT)",
                [](Env& env, Stage& stage, std::optional<Value> snapshot) {
                  const Layer plain{Grid(), stage.tiles};
                  stage.fog.restore(snapshot ? grid_from_snapshot(env, plain, *snapshot) : Grid());
                });
}

void bind_cells(Module& module) {
  bind_layers(module);
  bind_queries(module);
  bind_snapshots(module);
}

const Bindings kCellsBindings(bind_cells);

}  // namespace
}  // namespace ngrid::emacs
