// What a game loop needs: keys and chance.
#include "emacs/cells.hpp"
#include "emacs/module.hpp"
#include "world/input_queue.hpp"

namespace ngrid::emacs {

template <>
inline constexpr const char* kHandleName<InputQueue> = "input queue";

namespace {

void bind_input(Module& module) {
  module.define("ngrid--make-input", "Return an input queue.\n\n(fn CAPACITY NEWEST-WINS)",
                [](int capacity, bool newest_wins) {
                  return std::make_unique<InputQueue>(capacity, newest_wins);
                });
  module.define(
      "ngrid--input-push", "Return the slot for KEY, or nil.\n\n(fn INPUT KEY REPEAT)",
      [](InputQueue& queue, std::int64_t key, bool repeat) { return queue.push(key, repeat); });
  module.define("ngrid--input-pop", "Return the slot of the next key, or nil.\n\n(fn INPUT)",
                [](InputQueue& queue) { return queue.pop(); });
}

void bind_random(Module& module) {
  module.define("ngrid--make-random", "Return a generator that starts at SEED.\n\n(fn SEED)",
                [](std::int64_t seed) { return std::make_unique<Random>(seed); });
  module.define("ngrid--random-state", "Return the seed that continues RANDOM.\n\n(fn RANDOM)",
                [](Random& random) { return static_cast<std::int64_t>(random.state()); });
  module.define("ngrid--random-below", "Return an integer under LIMIT.\n\n(fn RANDOM LIMIT)",
                [](Random& random, std::int64_t limit) {
                  if (limit < 1) throw Error("A random number needs a positive limit, not ", limit);
                  return random.below(limit);
                });
  module.define("ngrid--random-fraction", "Return a float under 1.\n\n(fn RANDOM)",
                [](Random& random) { return random.fraction(); });
  module.define("ngrid--shuffle", "Return a list of ITEMS in random order.\n\n(fn RANDOM ITEMS)",
                [](Random& random, std::vector<Value> items) {
                  random.shuffle(std::span(items));
                  return items;
                });
}

void bind_loop(Module& module) {
  bind_input(module);
  bind_random(module);
}

const Bindings kLoopBindings(bind_loop);

}  // namespace
}  // namespace ngrid::emacs
