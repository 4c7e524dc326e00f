#include "world/stage.hpp"

#include <functional>
#include <set>

#include "catch.hpp"
#include "maps.hpp"

using namespace ngrid;
using namespace ngrid::test;

TEST_CASE("Fog shows what was revealed last, and remembers the rest, also once restored") {
  Random random(1);
  Grid expected({9, 7}, Fog::kUnseen);
  Fog fog;
  for (int round = 0; round < 40; ++round) {
    std::vector<Point> sight(random.below(5));
    for (Point& at : sight) at = {random.between(-1, 9), random.between(-1, 7)};
    for (const Point at : points_of(expected)) {
      if (expected[at] == Fog::kVisible) expected.set(at, Fog::kRemembered);
    }
    for (const Point at : sight) expected.plot(at, Fog::kVisible);
    fog.reveal(expected.size(), sight);
    for (const Point at : points_of(expected)) REQUIRE(fog[at] == expected[at]);
    if (round % 3 == 0) {
      fog = Fog();
      fog.restore(expected);
    }
  }
  CHECK(fog[{9, 0}] == Fog::kUnseen);
}

TEST_CASE("Fog starts lifted, and forgets a world of another size") {
  Fog fog;
  CHECK(fog[{5, 5}] == Fog::kVisible);
  fog.reveal({8, 8}, std::vector<Point>{{1, 1}, {7, 7}});
  fog.reveal({4, 4}, {});
  CHECK(fog[{1, 1}] == Fog::kUnseen);
  fog.restore(Grid({1, 1}, 999));
  CHECK(fog[{0, 0}] == Fog::kVisible);
  fog.lift();
  CHECK(fog[{5, 5}] == Fog::kVisible);
}

TEST_CASE("The view is centred on the camera, but stays inside the world") {
  const auto view_from = [](Point camera, Size view) {
    Stage stage;
    stage.camera.jump({camera.x * kFineOne, camera.y * kFineOne});
    return stage.view_of({100, 50}, view);
  };
  CHECK(view_from({40, 20}, {11, 6}) == Rect{35, 17, 11, 6});
  CHECK(view_from({-9000, 9000}, {11, 6}) == Rect{0, 44, 11, 6});
  CHECK(view_from({40, 20}, {1 << 24, 50}) == Rect{0, 0, 100, 50});
  CHECK(view_from({40, 20}, {-3, -3}).size() == Size{0, 0});
}

TEST_CASE("Each change that can be seen gives a new fingerprint, and no change gives none") {
  Stage stage;
  Layer map{Grid({3, 3}, 0), stage.tiles};
  Layer items{Grid({3, 3}, kEmpty), stage.tiles};
  std::vector<const Layer*> layers{&map, &items};
  std::set seen{stage.fingerprint(layers)};
  const auto is_new = [&] { return seen.insert(stage.fingerprint(layers)).second; };
  map.cells.set({1, 1}, 0);
  CHECK_FALSE(is_new());
  const std::vector<std::function<void()>> changes{
      [&] {
                                                     items.cells.set({1, 1}, 'a'); },    [&] {
                                                     map.cells.take(Grid({3, 3}, 1)); },
      [&] { stage.tiles->define('a', {}); },    [&] { stage.tiles->show_as('a', 'b'); },
      [&] {
                                                     stage.fog.reveal({3, 3}, {}); },    [&] { stage.fog.lift(); },
      [&] { stage.camera.jump({1, 0}); },       [&] {
                                                     stage.camera.jump({0, 1}); },
      [&] { stage.tint.amount = 9; },           [&] { stage.tint.color = kWhite; },
      [&] { std::swap(layers[0], layers[1]); }, [&] { layers.pop_back(); }};
  for (std::size_t index = 0; index < changes.size(); ++index) {
    CAPTURE(index);
    changes[index]();
    CHECK(is_new());
  }
}
