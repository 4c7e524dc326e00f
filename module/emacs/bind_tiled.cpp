// The cells of maps from Tiled. Lisp reads the rest of the file.
#include "emacs/cells.hpp"
#include "emacs/module.hpp"
#include "toolkit/tiled_layer.hpp"

namespace ngrid::emacs {

template <>
inline constexpr const char* kHandleName<TiledLayer> = "layer from Tiled";

namespace {

void bind_tiled(Module& module) {
  module.define("ngrid--tiled-cells",
                "Return the cells of SIZE in DATA, which is BINARY or text.\n\n"
                "(fn SIZE DATA BINARY)",
                [](Size size, const std::string& data, bool binary) {
                  return std::make_unique<TiledLayer>(binary ? TiledLayer::from_bytes(size, data)
                                                             : TiledLayer::from_text(size, data));
                });
  module.define("ngrid--tiled-ids", "Return each number that CELLS have, once.\n\n(fn CELLS)",
                [](TiledLayer& cells) {
                  return std::vector<std::int64_t>(cells.ids().begin(), cells.ids().end());
                });
  module.define("ngrid--tiled-draw",
                "Draw CELLS on LAYER, with one of VALUES for each of their numbers.\n\n"
                "(fn LAYER CELLS VALUES)",
                [](Env& env, Layer& layer, TiledLayer& cells, const std::vector<Value>& values) {
                  std::vector<Cell> drawn;
                  drawn.reserve(values.size());
                  for (Value value : values) drawn.push_back(cell_from(env, layer, value));
                  cells.draw(layer.cells, drawn);
                });
}

const Bindings kTiledBindings(bind_tiled);

}  // namespace
}  // namespace ngrid::emacs
