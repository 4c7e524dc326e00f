#include <cmath>
#include <numbers>

#include "catch.hpp"
#include "playground.hpp"
#include "world/packed_motion.hpp"
#include "world/tweens.hpp"

using namespace ngrid;

namespace {

Tween tween_of_x(double to, Micros length) { return {.to = cells(to), .length = length}; }

// Uses every part of the state.
Playground busy_playground() {
  Playground world({"            ", "  ---    c  ", "            ", "            ", "     ##     ",
                    "            "});
  Random random(5);
  for (int count = 0; count < 24; ++count) {
    Body& body = world.add(U"b#-"[count % 3], count % 12, count < 12 ? 0 : 2);
    body.width = body.height = cells(0.5);
    body.vx = random.between(-fine(20), fine(20));
    body.gravity = count % 2 * fine(30);
    body.bounce = count % 5 * kFineOne / 4;
    body.drag = count % 7 == 0 ? kFineOne : 0;
    body.deflect = fine(45);
    body.spin = fine(count * 10);
    body.patrol = count % 4 % 3;
    body.pace = count % 11 == 0 ? fine(5) : 0;
    body.wish = count % 4;
    body.edges = count % 6 == 0 ? Body::kWraps : Body::kAllEdges;
    Tween tween = tween_of_x(count % 9, kSecond);
    tween.ease = count % 7;
    tween.runs = Tween::kForever;
    if (count > 16) add_tweens(body, {&tween, 1});
  }
  world.motion->effects.add(
      Burst{.model = {.gravity = fine(9), .drag = fine(1), .life = 9 * kSecond}});
  world.motion->effects.add(PopUp{.text = U"100é", .life = 9 * kSecond});
  world.motion->effects.fade = {0x123456, kSecond, 9 * kSecond, 9 * kSecond};
  return world;
}

std::uint64_t state_hash(Motion& motion) {
  std::uint64_t hash = 0;
  for (const char character : pack(motion).numbers) hash = hash_of(hash, character);
  return hash;
}

}  // namespace

TEST_CASE("Angles and roots agree with the library's") {
  for (int degrees = -720; degrees <= 720; degrees += 7) {
    const Spot way = velocity_toward(fine(degrees), kFineOne);
    REQUIRE(way.x == Approx(kFineOne * std::sin(degrees * std::numbers::pi / 180)).margin(1));
    REQUIRE(way.y == Approx(-kFineOne * std::cos(degrees * std::numbers::pi / 180)).margin(1));
  }
  CHECK(velocity_toward(fine(90), fine(3)) == Spot{fine(3), 0});
  CHECK(speed_of({fine(3000), -fine(4000)}) == fine(5000));
}

TEST_CASE("Every easing goes from 0 to 1 without a jump") {
  for (int ease = kLinear; ease <= kElastic; ++ease) {
    CHECK(eased(Ease(ease), 0) == 0);
    CHECK(eased(Ease(ease), kFineOne) == kFineOne);
    for (Fine share = 0; share < kFineOne; share += 64) {
      REQUIRE(std::abs(eased(Ease(ease), share + 64) - eased(Ease(ease), share)) < 64 * 16);
    }
  }
}

TEST_CASE("A tween waits, takes over, goes back and forth, and ends exactly") {
  Playground world(9, 9);
  Body& body = world.add('b', 0, 0);
  std::array tweens{tween_of_x(8, kSecond), tween_of_x(1, kSecond / 10)};
  tweens[1].delay = kSecond / 2;
  tweens[1].runs = 3;
  tweens[0].then = tweens[1].then = Playground::kListener;
  add_tweens(body, tweens);
  world.run(5, kSecond / 10);
  CHECK(body.x == fine(4));
  world.run(5, kSecond / 40);
  CHECK(body.x == cells(1.75));
  CHECK(world.run(60).size() == 1);
  CHECK(body.x == fine(1));
  CHECK_FALSE(world.motion->is_busy(false));
}

TEST_CASE("Effects end by themselves, and a fade calls the game when it is darkest") {
  Playground world(9, 9);
  Motion& motion = *world.motion;
  const auto figures = [&] {
    Scene scene;
    motion.draw({-fine(9), -fine(9)}, {fine(9), fine(9)}, scene);
    return scene.figures.size();
  };
  motion.effects.add(Burst{.count = 30});
  motion.effects.add(PopUp{U"10"});
  motion.effects.fade = {0xff, kSecond / 5, kSecond / 5, kSecond / 5, Playground::kListener};
  CHECK(world.run(1, kSecond / 10).empty());
  CHECK(motion.veil().amount == 128);
  CHECK(world.run(1, kSecond / 10).size() == 1);
  CHECK(motion.veil() == Tint{Color::from_rgb(0xff), 255});
  CHECK(figures() == 31);
  CHECK(world.run(60).empty());
  CHECK(figures() == 0);
  CHECK(motion.veil() == Tint{});
  CHECK_FALSE(motion.is_busy(false));
}

TEST_CASE("Motion reaches the same state on every machine") {
  const Playground world = busy_playground();
  world.run(240);
  CHECK(state_hash(*world.motion) == 6437960884475581416U);
}

TEST_CASE("Unpacked motion goes on as the original does") {
  const Playground original = busy_playground();
  Playground copy = busy_playground();
  for (int round = 0; round < 40; ++round) {
    copy.motion = unpack(pack(*copy.motion));
    original.run(3);
    copy.run(3);
    REQUIRE(state_hash(*copy.motion) == state_hash(*original.motion));
  }
}

TEST_CASE("Damaged motion is refused, or else can be stepped and drawn") {
  Playground world = busy_playground();
  const PackedMotion whole = pack(*world.motion);
  Random random(7);
  int refused = 0;
  for (int trial = 0; trial < 300; ++trial) {
    PackedMotion damaged = whole;
    const std::size_t start = whole.numbers.rfind(' ', random.below(whole.numbers.size() - 1)) + 1;
    damaged.numbers.replace(start, whole.numbers.find(' ', start) - start,
                            std::to_string(std::int32_t(random.next()) >> random.below(32)));
    try {
      world.motion = unpack(damaged);
    } catch (const Error&) {
      ++refused;
    }
    world.run(2);
    Scene scene;
    world.motion->draw({}, {fine(12), fine(6)}, scene);
    REQUIRE(scene.figures.size() >= 20);
  }
  CHECK((refused > 50 && refused < 280));
}
