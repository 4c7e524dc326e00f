#include "world/pacer.hpp"

#include "catch.hpp"

namespace ngrid {
namespace {

constexpr Nanoseconds kMillisecond = 1'000'000;
constexpr Nanoseconds kPeriod = 100 * kMillisecond;

struct PacedGame {
  TickQueue queue;
  Pacer pacer;
  Nanoseconds wall = 5'000 * kMillisecond;

  PacedGame() {
    pacer.resume(queue, wall);
    queue.schedule(Pacer::kLoop, {kPeriod, kPeriod});
  }

  // Wakes `late` after the alarm, and returns how many entries ran. Each takes `work`.
  int wake(Nanoseconds late = 0, Nanoseconds work = 0) {
    wall = pacer.alarm(queue).value() + late;
    const Nanoseconds limit = pacer.wake(queue, wall);
    int ran = 0;
    for (; queue.pop(limit); ++ran) wall += work;
    queue.drift(limit);
    pacer.rest(wall);
    return ran;
  }
  Nanoseconds sleep() const { return pacer.alarm(queue).value() - wall; }
};

TEST_CASE("A paced loop makes up for a little lateness") {
  PacedGame game;
  const Nanoseconds start = game.wall;
  for (int tick = 0; tick < 300; ++tick) REQUIRE(game.wake(3 * kMillisecond) == 1);
  CHECK(game.wall - start == 300 * kPeriod + 3 * kMillisecond);
}

TEST_CASE("After a stall a paced loop ticks once, and its delays keep their distance") {
  PacedGame game;
  game.queue.schedule(1, {kPeriod + 30 * kMillisecond, 0});
  CHECK(game.wake(50 * kPeriod) == 1);
  CHECK(game.sleep() == 30 * kMillisecond);
}

TEST_CASE("A paced tick never follows hard on a late one") {
  PacedGame game;
  CHECK(game.wake(90 * kMillisecond) == 1);
  CHECK(game.sleep() == kPeriod / 2);
}

TEST_CASE("A slow paced tick leaves time for keys") {
  PacedGame game;
  for (int tick = 0; tick < 5; ++tick) {
    CHECK(game.wake(0, 3 * kPeriod) == 1);
    CHECK(game.sleep() == 20 * kMillisecond);
  }
}

TEST_CASE("A pause takes none of a game's time") {
  PacedGame game;
  game.queue.drift(game.pacer.game_time(game.wall + 25 * kMillisecond));
  game.wall += 99 * kPeriod;
  game.pacer.resume(game.queue, game.wall);
  CHECK(game.sleep() == 75 * kMillisecond);
}

TEST_CASE("An empty queue has no alarm") { CHECK_FALSE(Pacer().alarm(TickQueue())); }

}  // namespace
}  // namespace ngrid
