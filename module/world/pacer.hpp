// Keeps a tick queue in step with the clock on the wall, which callers pass in.
#pragma once

#include <algorithm>

#include "world/tick_queue.hpp"

namespace ngrid {

class Pacer {
 public:
  // The id of the game's own loop, whose period says how late is too late.
  static constexpr TickQueue::Id kLoop = 0;

  // The queue's time goes on from here at `wall`.
  void resume(const TickQueue& queue, Nanoseconds wall) { origin_ = wall - queue.now(); }
  Nanoseconds game_time(Nanoseconds wall) const { return wall - origin_; }

  // Returns the time up to which entries should run. A little lateness is made up, so it does not
  // add up. The time of a stall is dropped, so the loop never ticks twice at once.
  Nanoseconds wake(const TickQueue& queue, Nanoseconds wall) {
    const auto loop = queue.timing(kLoop);
    const Nanoseconds period = loop ? loop->period : kSlackWithoutLoop;
    const auto next = queue.next();
    if (next && game_time(wall) - next->first >= period) origin_ = wall - next->first;
    woke_ = wall;
    if (loop && queue.now() + loop->delay <= game_time(wall)) ticked_ = wall;
    return game_time(wall);
  }

  // The entries of the last wake have run. Slow ones still leave time for keys and drawing.
  void rest(Nanoseconds wall) {
    rested_ = wall + std::clamp((wall - woke_) / 10, kShortestRest, kLongestRest);
  }

  // When to wake next, if ever. A tick never follows hard on a late one.
  std::optional<Nanoseconds> alarm(const TickQueue& queue) const {
    const auto next = queue.next();
    if (!next) return std::nullopt;
    const auto loop = queue.timing(kLoop);
    const bool ticks = loop && next->second == kLoop;
    return std::max({next->first + origin_, rested_, ticks ? ticked_ + loop->period / 2 : 0});
  }

 private:
  static constexpr Nanoseconds kSlackWithoutLoop = 100'000'000;
  static constexpr Nanoseconds kShortestRest = 200'000;
  static constexpr Nanoseconds kLongestRest = 20'000'000;

  Nanoseconds origin_ = 0;
  Nanoseconds woke_ = 0;
  Nanoseconds rested_ = 0;
  Nanoseconds ticked_ = -TickQueue::kLongest;
};

}  // namespace ngrid
