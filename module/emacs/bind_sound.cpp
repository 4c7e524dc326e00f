// The speaker program makes all sound. The module only checks what will be sent to it.
#include "emacs/module.hpp"
#include "sound/sound.hpp"

namespace ngrid::emacs {
namespace {

void bind_sound(Module& module) {
  module.define("ngrid--check-sound", "Signal unless DESCRIPTION is a sound's.\n\n(fn DESCRIPTION)",
                [](const std::string& description) { parse_sound(description); });
}

const Bindings kSoundBindings(bind_sound);

}  // namespace
}  // namespace ngrid::emacs
