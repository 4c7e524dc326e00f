// Art, and the tiles made of it.
#include "emacs/cells.hpp"
#include "emacs/module.hpp"
#include "world/image_formats.hpp"

namespace ngrid::emacs {
namespace {

std::unique_ptr<Art> owned(Art art) { return std::make_unique<Art>(std::move(art)); }

Value owned_or_nil(Env& env, std::optional<Art> art) {
  return art ? env.make(owned(std::move(*art))) : env.nil();
}

// They need not be defined yet.
std::vector<Cell> cells_named(Env& env, const Stage& stage, Value names) {
  std::vector<Cell> cells;
  for (Value name : elements(env, names)) {
    cells.push_back(env.is_integer(name) ? tile_from(env, *stage.tiles, name)
                                         : name_from(env, name));
  }
  return cells;
}

void bind_art(Module& module) {
  module.define("ngrid--art", "Return art of SIZE, from its COLORS.\n\n(fn SIZE COLORS)",
                [](Size size, const std::vector<Color>& colors) {
                  Art art(size);
                  if (colors.size() != size.area()) throw Error("The art needs a colour a pixel");
                  std::copy(colors.begin(), colors.end(), &art[{0, 0}]);
                  return owned(std::move(art));
                });
  module.define(
      "ngrid--bevel", "Return a bevelled tile.\n\n(fn LIGHT MIDDLE DARK)",
      [](Color light, Color middle, Color dark) { return owned(Art::bevel(light, middle, dark)); });
  module.define("ngrid--read-xpm",
                "Return the art in the XPM TEXT, or nil.\n"
                "COLOR is called with each colour's name and symbolic name.\n\n(fn TEXT COLOR)",
                [](Env& env, const std::string& text, Value color) {
                  return owned_or_nil(
                      env, read_xpm(text, [&](const auto& name, const auto& symbol) {
                        return env.as<Color>(env.call(color, Bytes{name}, Bytes{symbol}));
                      }));
                });
  module.define(
      "ngrid--read-png", "Return the art in BYTES; nil without libpng.\n\n(fn BYTES)",
      [](Env& env, const std::string& bytes) { return owned_or_nil(env, read_png(bytes)); });
  module.define("ngrid--art-size", "Return the size of ART.\n\n(fn ART)",
                [](Art& art) { return art.size(); });
  module.define("ngrid--art-color", "Return the mean colour of ART.\n\n(fn ART)",
                [](Art& art) { return art.mean_color(); });
  module.define("ngrid--art-opaque-p", "Return t if ART hides what is below.\n\n(fn ART)",
                [](Art& art) { return art.opaque(); });
  module.define("ngrid--cut-art", "Return a part of ART.\n\n(fn ART X Y WIDTH HEIGHT)",
                [](Art& art, int x, int y, int width, int height) {
                  return owned(art.cut({x, y, width, height}));
                });
  module.define("ngrid--turn-art",
                "Return ART, maybe MIRRORED, turned by QUARTERS.\n\n(fn ART MIRRORED QUARTERS)",
                [](Art& art, bool mirrored, int quarters) {
                  Art result = mirrored ? art.mirrored() : art;
                  for (int i = 0; i < (quarters & 3); ++i) result = result.turned_clockwise();
                  return owned(std::move(result));
                });
  module.define("ngrid--mix",
                "Return COLOR, AMOUNT/255 of the way to OTHER.\n\n(fn COLOR OTHER AMOUNT)",
                [](Color color, Color other, int amount) {
                  return color.toward(other, std::clamp(amount, 0, 255));
                });
  module.define("ngrid--brightness", "Return how bright COLOR is, up to 255.\n\n(fn COLOR)",
                [](Color color) { return color.brightness(); });
  module.define("ngrid--read-png-over",
                "Return BYTES as Emacs draws that PNG on COLOR, or nil.\n\n(fn BYTES COLOR)",
                [](Env& env, const std::string& bytes, Color color) {
                  std::optional<Art> art = read_png(bytes, color);
                  if (art) art = art->over(Art::flat(color));
                  return owned_or_nil(env, std::move(art));
                });
}

void bind_tiles(Module& module) {
  bind_art(module);
  module.define("ngrid--define-tile",
                "Define a tile of STAGE, whose CELLS are named PARTS, AMOUNT/255 toward COLOR.\n"
                "DRAWN is t if ART is a picture for the parts to share, or `own' if it also\n"
                "keeps its size as a sprite.\n\n"
                "(fn STAGE PARTS CELLS LABEL ART DRAWN OBJECT FLAGS FRAMES COLOR AMOUNT)",
                [](Env& env, Stage& stage, Value parts, Size cells, const Label& label,
                   const std::optional<Art>& art, Value drawn, int object, Value flags,
                   Value frames, Color color, int amount) {
                  Tile tile{label,  art.value_or(Art()),
                            object, cells_named(env, stage, flags),
                            cells,  cells_named(env, stage, parts)};
                  if (cells.width < 1 || cells.height < 1 || tile.parts.size() != cells.area())
                    throw Error("Each cell of a tile needs a name");
                  tile.keeps_size = art && env.eq(drawn, env.intern("own"));
                  tile.frames = cells_named(env, stage, frames);
                  stage.tiles->define_parts(tile.tinted(color, std::clamp(amount, 0, 255)),
                                            art && !env.is_nil(drawn));
                });
  module.define("ngrid--show-as", "Make TILE of LAYER look like OTHER.\n\n(fn LAYER TILE OTHER)",
                [](Env& env, Layer& layer, Value tile, Value other) {
                  layer.tiles->show_as(cell_from(env, layer, tile), cell_from(env, layer, other));
                });
  module.define("ngrid--set-tint", "Show STAGE AMOUNT/255 toward COLOR.\n\n(fn STAGE COLOR AMOUNT)",
                [](Stage& stage, Color color, int amount) {
                  stage.tint = {color, std::clamp(amount, 0, 255)};
                });
}

const Bindings kTilesBindings(bind_tiles);

}  // namespace
}  // namespace ngrid::emacs
