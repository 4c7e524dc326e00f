// The order of actors' turns.
#include "emacs/module.hpp"
#include "toolkit/turns.hpp"

namespace ngrid::emacs {

template <>
inline constexpr const char* kHandleName<Turns> = "order of turns";

namespace {

void bind_turns(Module& module) {
  module.define("ngrid--make-turns", "Return an order of turns with no actors.\n\n(fn)",
                [] { return std::make_unique<Turns>(); });
  module.define("ngrid--set-turn-period",
                "Set how often ACTOR acts.\n\n(fn TURNS NOW ACTOR PERIOD)",
                [](Turns& turns, std::int64_t now, std::int64_t actor,
                   std::optional<std::int64_t> period) { turns.set_period(now, actor, period); });
  module.define("ngrid--next-turns", "Take the next (TIME ACTOR...), or nil.\n\n(fn TURNS)",
                [](Turns& turns) { return turns.take_next(); });
}

const Bindings kTurnBindings(bind_turns);

}  // namespace
}  // namespace ngrid::emacs
