#include "emacs/module.hpp"
#include "emacs/spots.hpp"
#include "world/draw.hpp"
#include "world/lettering.hpp"
#include "world/life.hpp"

namespace ngrid::emacs {
namespace {

// Every character is looked up before any is drawn, so a bad map changes nothing.
void draw_map(Env& env, Layer& layer, Point origin, const std::vector<std::u32string>& rows,
              Value legend) {
  constexpr Cell kUnlisted = ~Cell{0};
  constexpr Cell kSkipped = ~Cell{1};
  CellMap<Cell> meanings(kUnlisted);
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (const char32_t character : rows[y]) {
      if (meanings[character] != kUnlisted) continue;
      Value entry = env.is_nil(legend) ? env.make(Point{0, static_cast<int>(character)})
                                       : env.call("assq", std::int64_t{character}, legend);
      if (env.is_nil(entry)) {
        throw Error("Row ", y + 1, " of the map has ",
                    describe(env, env.make(std::u32string(1, character))),
                    ", which is in no tile's :char and not in the legend");
      }
      Value value = env.call("cdr", entry);
      meanings.set(character, env.is_nil(value) ? kSkipped : cell_from(env, layer, value));
    }
  }
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const Cell cell = meanings[rows[y][x]];
      if (cell != kSkipped) layer.cells.plot(origin + Point{x, y}, cell);
    }
  }
}

void draw_parts(Layer& layer, Point corner, const Tile& tile) {
  for (int i = 0; i < std::ssize(tile.parts); ++i) {
    const Tile* part = layer.tiles->find(tile.parts[i]);
    const Point at = corner + Point{i % tile.cells.width, i / tile.cells.width};
    if (part == nullptr || !layer.cells.contains(at)) continue;
    // An animated part may be empty in one frame and not in the next.
    const bool empty = tile.parts.size() > 1 && tile.frames.empty() && part->invisible();
    if (!empty || layer.cells[at] == kEmpty) layer.cells.set(at, tile.parts[i]);
  }
}

// The top layer that has something in a cell gives its character.
std::vector<std::u32string> rows_of(Env& env, Layers layers, Value legend) {
  constexpr char32_t kUnasked = ~char32_t{0};
  CellMap<char32_t> characters(kUnasked);
  const auto character_of = [&](const Layer& layer, Cell cell) -> char32_t {
    if (characters[cell] != kUnasked) return characters[cell];
    Value entry = env.call("rassq", cell_to(env, layer, cell), legend);
    char32_t character = cell < kEmpty         ? cell
                         : cell >= kFirstLabel ? layer.tiles->label(cell).text[0]
                                               : U'+';
    if (!env.is_nil(entry))
      character = env.as<std::u32string>(env.call("string", env.call("car", entry))).at(0);
    characters.set(cell, character);
    return character;
  };
  const std::vector<const Layer*> order = in_drawing_order(layers);
  const Size size = layers[0]->cells.size();
  std::vector rows(size.height, std::u32string(size.width, U' '));
  for (const Layer* layer : order) {
    for (int y = 0; y < std::min(size.height, layer->cells.height()); ++y) {
      for (int x = 0; x < std::min(size.width, layer->cells.width()); ++x) {
        const Cell cell = layer->cells[{x, y}];
        if (cell != kEmpty) rows[y][x] = character_of(*layer, cell);
      }
    }
  }
  return rows;
}

void bind_text(Module& module) {
  module.define("ngrid--rows", "Return LAYERS as strings, by LEGEND.\n\n(fn STAGE LAYERS LEGEND)",
                [](Env& env, Stage& stage, Value layers, Value legend) {
                  return rows_of(env, layers_from(env, stage, layers), legend);
                });
  module.define("ngrid--pages", "Return TEXT cut into pages of SIZE letters.\n\n(fn TEXT SIZE)",
                [](const std::u32string& text, Size size) { return paginate(text, size); });
  module.define("ngrid--crowded-p", "Return t if STAGE has much coloured text.\n\n(fn STAGE)",
                [](Stage& stage) { return stage.tiles->crowded(); });
  module.define("ngrid--sweep",
                "Free the coloured text of STAGE that is not in LAYERS.\n\n(fn STAGE LAYERS)",
                [](Env& env, Stage& stage, Value layers) {
                  std::vector<const Grid*> grids;
                  for (const Layer* layer : layers_from(env, stage, layers))
                    grids.push_back(&layer->cells);
                  stage.tiles->sweep(grids);
                });
}

void bind_drawing(Module& module) {
  bind_text(module);
  module.define("ngrid--draw-parts", "Put each cell of TILE in LAYER.\n\n(fn LAYER X Y TILE)",
                [](Env& env, Layer& layer, int x, int y, Value name) {
                  const Tile* tile = layer.tiles->find(tile_from(env, *layer.tiles, name));
                  if (tile == nullptr) throw Error("No tile is named ", describe(env, name));
                  draw_parts(layer, {x, y}, *tile);
                });
  module.define(
      "ngrid--clear", "Set all of LAYER to VALUE.\n\n(fn LAYER VALUE)",
      [](Env& env, Layer& layer, Value value) { layer.cells.clear(cell_from(env, layer, value)); });
  module.define("ngrid--fill", "Fill a rectangle.\n\n(fn LAYER X Y WIDTH HEIGHT VALUE)",
                [](Env& env, Layer& layer, int x, int y, int width, int height, Value value) {
                  layer.cells.fill({x, y, width, height}, cell_from(env, layer, value));
                });
  module.define("ngrid--outline", "Outline a rectangle.\n\n(fn LAYER X Y WIDTH HEIGHT VALUE)",
                [](Env& env, Layer& layer, int x, int y, int width, int height, Value value) {
                  draw_outline(layer.cells, {x, y, width, height}, cell_from(env, layer, value));
                });
  module.define("ngrid--line", "Draw a line.\n\n(fn LAYER X0 Y0 X1 Y1 VALUE)",
                [](Env& env, Layer& layer, int x0, int y0, int x1, int y1, Value value) {
                  draw_line(layer.cells, {x0, y0}, {x1, y1}, cell_from(env, layer, value));
                });
  module.define("ngrid--circle", "Draw a circle.\n\n(fn LAYER X Y RADIUS VALUE FILLED)",
                [](Env& env, Layer& layer, int x, int y, int radius, Value value, bool filled) {
                  draw_circle(layer.cells, {x, y}, radius, cell_from(env, layer, value), filled);
                });
  module.define("ngrid--flood", "Flood the region at a cell.\n\n(fn LAYER X Y VALUE)",
                [](Env& env, Layer& layer, int x, int y, Value value) {
                  flood_fill(layer.cells, {x, y}, cell_from(env, layer, value));
                });
  module.define("ngrid--copy", "Copy a rectangle.\n\n(fn LAYER X Y WIDTH HEIGHT TO-X TO-Y)",
                [](Layer& layer, int x, int y, int width, int height, int to_x, int to_y) {
                  copy_area(layer.cells, {x, y, width, height}, layer.cells, {to_x, to_y});
                });
  module.define("ngrid--scroll", "Move every cell.\n\n(fn LAYER DX DY WRAP FILLER)",
                [](Env& env, Layer& layer, int dx, int dy, bool wrap, Value filler) {
                  scroll(layer.cells, {dx, dy},
                         wrap ? std::nullopt : std::optional(cell_from(env, layer, filler)));
                });
  module.define("ngrid--map", "Draw rows of characters.\n\n(fn LAYER X Y ROWS LEGEND)",
                [](Env& env, Layer& layer, int x, int y, const std::vector<std::u32string>& rows,
                   Value legend) { draw_map(env, layer, {x, y}, rows, legend); });
  module.define("ngrid--text",
                "Draw text, and count its lines.\n\n(fn LAYER X Y TEXT WIDTH ALIGN INK PAPER)",
                [](Env& env, Layer& layer, int x, int y, const std::u32string& text, int width,
                   Align align, Color ink, Color paper) {
                  const TextBox box{{x, y}, width, align, ink, paper};
                  return draw_text(layer, text, box, column_counter(env));
                });
  module.define(
      "ngrid--life", "Step a Life-like rule.\n\n(fn LAYER RULE ALIVE DEAD WRAP)",
      [](Env& env, Layer& layer, const std::string& rule, Value alive, Value dead, bool wrap) {
        return step_life(layer.cells, LifeRule::parse(rule), cell_from(env, layer, alive),
                         cell_from(env, layer, dead), wrap);
      });
}

const Bindings kDrawingBindings(bind_drawing);

}  // namespace
}  // namespace ngrid::emacs
