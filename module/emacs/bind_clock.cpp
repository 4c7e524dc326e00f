// A game's clock. Times are whole nanoseconds, as every Lisp float is garbage.
#include <chrono>

#include "emacs/module.hpp"
#include "world/pacer.hpp"

namespace ngrid::emacs {

struct GameClock {
  TickQueue queue;
  Pacer pacer;
};

// A time that is small enough for sums of a few.
struct Moment {
  Nanoseconds time;
};

template <>
inline constexpr const char* kHandleName<GameClock> = "clock";

template <>
struct Convert<Moment> {
  static Moment from(Env& env, Value value) {
    return {std::clamp<Nanoseconds>(env.as<std::int64_t>(value), 0, Nanoseconds{1} << 60)};
  }
};

namespace {

void bind_tick_queue(Module& module) {
  module.define("ngrid--make-queue", "Return a tick queue with no entries.\n\n(fn)",
                [] { return std::make_unique<GameClock>(); });
  module.define("ngrid--queue-now", "Return the time of QUEUE.\n\n(fn QUEUE)",
                [](GameClock& clock) { return clock.queue.now(); });
  module.define("ngrid--queue-next", "Return when QUEUE is next due, or nil.\n\n(fn QUEUE)",
                [](GameClock& clock) {
                  const auto next = clock.queue.next();
                  return next ? std::optional(next->first) : std::nullopt;
                });
  module.define("ngrid--queue-add", "Schedule an entry.\n\n(fn QUEUE ID DELAY PERIOD)",
                [](GameClock& clock, std::int64_t id, std::int64_t delay, std::int64_t period) {
                  clock.queue.schedule(id, {delay, period});
                });
  module.define("ngrid--queue-cancel", "Remove the entry ID from QUEUE.\n\n(fn QUEUE ID)",
                [](GameClock& clock, std::int64_t id) { clock.queue.cancel(id); });
  module.define("ngrid--queue-delay", "Return the time until ID is due, or nil.\n\n(fn QUEUE ID)",
                [](GameClock& clock, std::int64_t id) {
                  const auto timing = clock.queue.timing(id);
                  return timing ? std::optional(timing->delay) : std::nullopt;
                });
  module.define("ngrid--queue-pop", "Return the next entry due by LIMIT.\n\n(fn QUEUE LIMIT)",
                [](GameClock& clock, Moment limit) { return clock.queue.pop(limit.time); });
  module.define("ngrid--queue-drift", "Move time toward LIMIT.\n\n(fn QUEUE LIMIT)",
                [](GameClock& clock, Moment limit) { clock.queue.drift(limit.time); });
}

void bind_pacer(Module& module) {
  module.define("ngrid--nanoseconds", "Return the time on a monotonic clock.\n\n(fn)", [] {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return Nanoseconds{std::chrono::duration_cast<std::chrono::nanoseconds>(time).count()};
  });
  module.define("ngrid--pace-resume", "Let the time of QUEUE go on at WALL.\n\n(fn QUEUE WALL)",
                [](GameClock& clock, Moment wall) { clock.pacer.resume(clock.queue, wall.time); });
  module.define(
      "ngrid--pace-drift", "Move the time of QUEUE toward WALL.\n\n(fn QUEUE WALL)",
      [](GameClock& clock, Moment wall) { clock.queue.drift(clock.pacer.game_time(wall.time)); });
  module.define(
      "ngrid--pace-wake", "Return how far QUEUE should run at WALL.\n\n(fn QUEUE WALL)",
      [](GameClock& clock, Moment wall) { return clock.pacer.wake(clock.queue, wall.time); });
  module.define("ngrid--pace-rest", "Note that QUEUE has run, by WALL.\n\n(fn QUEUE WALL)",
                [](GameClock& clock, Moment wall) { clock.pacer.rest(wall.time); });
  module.define("ngrid--pace-alarm", "Return when to wake QUEUE, or nil.\n\n(fn QUEUE)",
                [](GameClock& clock) { return clock.pacer.alarm(clock.queue); });
}

const Bindings kTickQueueBindings(bind_tick_queue);
const Bindings kPacerBindings(bind_pacer);

}  // namespace
}  // namespace ngrid::emacs
