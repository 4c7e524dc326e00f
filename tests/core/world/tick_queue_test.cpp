#include "world/tick_queue.hpp"

#include <algorithm>
#include <vector>

#include "base/error.hpp"
#include "base/random.hpp"
#include "catch.hpp"

namespace ngrid {
namespace {

using Due = TickQueue::Due;

std::vector<Due> run_until(TickQueue& queue, Nanoseconds limit) {
  std::vector<Due> ran;
  while (const auto id = queue.pop(limit)) ran.emplace_back(queue.now(), *id);
  queue.drift(limit);
  return ran;
}

// Counts every entry down, a nanosecond at a time.
struct PlainQueue {
  std::map<TickQueue::Id, TickQueue::Timing> entries;
  Nanoseconds now = 0;

  std::vector<Due> run_until(Nanoseconds limit) {
    std::vector<Due> ran;
    while (now < limit) {
      ++now;
      for (auto& [id, timing] : entries) {
        if (--timing.delay != 0) continue;
        ran.emplace_back(now, id);
        timing.delay = timing.period;
      }
    }
    return ran;
  }
};

TEST_CASE("A tick queue runs entries by time, and ties by id") {
  TickQueue queue;
  queue.schedule(7, {10, 0});
  queue.schedule(0, {5, 5});
  queue.schedule(3, {12, 0});
  CHECK(run_until(queue, 16) == std::vector<Due>{{5, 0}, {10, 0}, {10, 7}, {12, 3}, {15, 0}});
  CHECK(queue.timing(0).value().delay == 4);
  CHECK_FALSE(queue.timing(7));
}

TEST_CASE("Time never drifts onto an entry, or backward") {
  TickQueue queue;
  queue.schedule(1, {10, 0});
  queue.drift(99);
  CHECK(queue.now() == 9);
  queue.drift(3);
  CHECK(queue.now() == 9);
}

TEST_CASE("A tick queue refuses a time that is negative or over a day") {
  TickQueue queue;
  queue.schedule(1, {4, 0});
  CHECK_THROWS_AS(queue.schedule(1, {-1, 0}), Error);
  CHECK_THROWS_AS(queue.schedule(1, {1, TickQueue::kLongest + 1}), Error);
  CHECK(queue.timing(1).value().delay == 4);
}

TEST_CASE("A tick queue agrees with counting down") {
  Random random(11);
  TickQueue queue;
  PlainQueue plain;
  for (int round = 0; round < 2000; ++round) {
    const TickQueue::Id id = random.below(8);
    if (random.below(4) == 0) {
      queue.cancel(id);
      plain.entries.erase(id);
    } else {
      const TickQueue::Timing timing{1 + Nanoseconds(random.below(20)),
                                     Nanoseconds(random.below(2) * random.below(9))};
      queue.schedule(id, timing);
      plain.entries[id] = timing;
    }
    const Nanoseconds limit = plain.now + random.below(12);
    REQUIRE(run_until(queue, limit) == plain.run_until(limit));
    REQUIRE(queue.now() == limit);
  }
}

}  // namespace
}  // namespace ngrid
