// The small pictures in the list of games.
#include "emacs/cells.hpp"
#include "emacs/module.hpp"
#include "render/thumbnail.hpp"

namespace ngrid::emacs {
namespace {

void bind_thumbnail(Module& module) {
  module.define("ngrid--thumbnail",
                "Return the RGB bytes of ART fitted into SIZE, in COLORS if there are any.\n\n"
                "(fn ART SIZE COLORS)",
                [](Env& env, Art& art, Size size, const std::vector<Color>& colors) {
                  TerminalColors palette(colors);
                  return env.make(Bytes{thumbnail(art, size, palette)});
                });
}

const Bindings kThumbnailBindings(bind_thumbnail);

}  // namespace
}  // namespace ngrid::emacs
