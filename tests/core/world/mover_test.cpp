#include <cstdlib>

#include "catch.hpp"
#include "playground.hpp"
#include "world/controls.hpp"

using namespace ngrid;

TEST_CASE("A body lands, slides along the floor to a wall, and hears of each once") {
  Playground world({"     #", "     #", "######"});
  Body& body = world.add('b', 0, 0);
  body.gravity = fine(40);
  body.walk = fine(5);
  body.grip = fine(100);
  body.on_hit = Playground::kListener;
  const auto told = world.run(120);
  CHECK(Spot{body.x, body.y} == Spot{fine(4), fine(1)});
  CHECK(body.against == std::array{kNothing, thing_at({5, 1}), kNothing, thing_at({4, 2})});
  REQUIRE(told.size() == 2);
  CHECK(told[0].side == kDownSide);
  CHECK(told[1].other == thing_at({5, 1}));
}

TEST_CASE("Nothing passes a thin wall or a diagonal one, at any speed") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Playground world(20, 20);
    const bool is_diagonal = trial % 2 == 0;
    for (int i = 0; is_diagonal && i < 20; ++i) world.grid.set({i, 19 - i}, '#');
    if (!is_diagonal) {
      Body& wall = world.add('#', 10, 0);
      wall.width = 1;
      wall.height = fine(20);
    }
    Body& ball = world.add('b', 2, 2);
    ball.width = ball.height = random.between(1, fine(2));
    ball.bounce = trial % 3 * kFineOne / 2;
    ball.vx = random.between(-kFastest, kFastest);
    ball.vy = random.between(-kFastest, kFastest);
    for (int frame = 0; frame < 10; ++frame) {
      world.run(1);
      REQUIRE((is_diagonal ? floor_of(ball.x) + floor_of(ball.y) < 19
                           : ball.box().high[0] <= fine(10)));
      REQUIRE(std::min(ball.x, ball.y) >= 0);
    }
  }
}

TEST_CASE("Solid bodies in a crowd never overlap each other or a wall") {
  Random random(2);
  Playground world(30, 30);
  for (int i = 0; i < 100; ++i) {
    const Point at{i % 10 * 3, i / 10 * 3};
    Body& body = world.add('#', at.x, at.y);
    body.width = random.between(1, fine(2));
    body.height = random.between(1, fine(2));
    body.vx = random.between(-fine(90), fine(90));
    body.vy = random.between(-fine(90), fine(90));
    body.gravity = i % 2 * fine(30);
    body.bounce = i % 3 * kFineOne / 2;
    if (i % 7 == 0) world.grid.set(at + Point{2, 2}, '#');
  }
  for (int frame = 0; frame < 60; ++frame) {
    world.run(1);
    for (const Body& body : world.motion->bodies.all()) {
      REQUIRE(
          world.motion->bodies.touching(body, world.grid, &world.motion->bodies.kinds[world.solid])
              .empty());
    }
  }
}

TEST_CASE("The index finds just what comparing every box does") {
  Random random(3);
  const auto any_box = [&] {
    const Fine x = random.between(-fine(60), fine(60));
    const Fine y = random.between(-fine(60), fine(60));
    const Fine most = 1 << random.between(10, 22);
    return Box{{x, y}, {x + random.between(1, most), y + random.between(1, most)}};
  };
  std::vector<Box> boxes(1000);
  BoxIndex index;
  index.reset(boxes.size(), 100);
  for (int move = 0; move < 3000; ++move) index.place(move % 1000, boxes[move % 1000] = any_box());
  for (int query = 0; query < 200; ++query) {
    const Box area = any_box();
    std::size_t work = 0;
    const std::span<const int> met = index.meeting(area, work);
    std::vector<int> found(met.begin(), met.end());
    std::vector<int> expected;
    for (int item = 0; item < 1000; ++item) {
      if (boxes[item].meets(area)) expected.push_back(item);
    }
    std::sort(found.begin(), found.end());
    REQUIRE(found == expected);
  }
}

TEST_CASE("A bullet is heard to touch what it flies through between two steps, and no more") {
  Playground world(200, 9);
  world.grid.set({30, 4}, 'c');
  world.add('e', 20, 4.5);
  world.add('e', 25, 5);
  world.add('x', 35, 4);
  Body& bullet = world.add('b', 0, 4);
  bullet.vx = kFastest;
  bullet.on_touch = Playground::kListener;
  bullet.touches = world.motion->bodies.kinds.number_of({'c', 'e'});
  const auto told = world.run(2);
  REQUIRE(told.size() == 2);
  CHECK(told[0].other == thing_at({30, 4}));
  CHECK(told[1].other == 1);
}

TEST_CASE("A ball that loses nothing keeps its height, and one that does comes to rest") {
  Playground world(3, 11);
  world.add('b', 0, 2).bounce = kFineOne;
  world.add('b', 2, 2).bounce = cells(0.8);
  world[1].gravity = world[2].gravity = fine(50);
  world.run(1200);
  Fine highest = fine(10);
  for (int frame = 0; frame < 80; ++frame, world.run(1)) highest = std::min(highest, world[1].y);
  CHECK(std::abs(highest - fine(2)) < cells(0.1));
  CHECK(Spot{world[2].y, world[2].vy} == Spot{fine(10), 0});
}

TEST_CASE("A paddle aims a ball by where it lands, and both hear of it") {
  for (const double offset : {-2.0, 0.0, 1.0}) {
    Playground world(20, 20);
    Body& paddle = world.add('#', 8, 18);
    paddle.width = fine(5);
    paddle.deflect = fine(60);
    paddle.on_hit = Playground::kListener;
    Body& ball = world.add('b', 10 + offset, 16);
    ball.vy = fine(10);
    ball.bounce = kFineOne;
    ball.on_hit = Playground::kListener;
    CHECK(world.run(10).size() == 2);
    CHECK(Spot{ball.vx, ball.vy} == velocity_toward(cells(offset * 20), fine(10)));
  }
}

TEST_CASE("A platform carries its load every way, and pushes what is in its way") {
  for (const Spot way : {Spot{3, 0}, Spot{-3, 4}, Spot{2, -5}, Spot{0, -200}}) {
    for (const Name tile : {U'#', U'-'}) {
      Playground world(40, 200);
      world.add('b', 21, 149).gravity = fine(40);
      Body& lift = world.add(tile, 20, 150);
      lift.width = fine(3);
      world.run(1);
      lift.vx = fine(way.x);
      lift.vy = fine(way.y);
      world.run(30);
      CHECK(Spot{world[1].x - lift.x, world[1].y - lift.y} == Spot{fine(1), -fine(1)});
      CHECK(world[1].against[kDownSide] == lift.id);
    }
  }
  Playground world(200, 1);
  world.add('b', 10, 0);
  world.add('#', 0, 0).vx = fine(3000);
  world.run(1);
  CHECK(world[1].x == world[2].x + fine(1));
}

TEST_CASE("A one-way platform stops only what comes down on it, until that drops") {
  Playground world({" ", " ", "-", " ", "#"});
  Body& body = world.add('b', 0, 3);
  body.gravity = fine(40);
  world.run(1);
  CHECK_FALSE(world.motion->drop(body, world.grid));
  REQUIRE(jump(body, cells(2.5), true));
  world.run(60);
  CHECK(body.y == fine(1));
  CHECK(world.motion->drop(body, world.grid));
  world.run(60);
  CHECK(body.y == fine(3));
}

TEST_CASE("A jump has its height at any rate of steps, and less if the button is let go") {
  const auto height = [](Micros frame, int held_frames) {
    Playground world(1, 11);
    Body& body = world.add('b', 0, 10);
    body.gravity = fine(60);
    Fine highest = body.y;
    for (int count = 0; count < 100; ++count) {
      world.run(1, frame);
      jump(body, fine(4), count < held_frames);
      highest = std::min(highest, body.y);
    }
    return 10 - static_cast<double>(highest) / kFineOne;
  };
  CHECK(height(8'333, 100) == Approx(4).margin(0.02));
  CHECK(height(33'333, 100) == Approx(4).margin(0.02));
  CHECK(height(16'667, 3) == Approx(1.8).margin(0.2));
}

TEST_CASE("A jump forgives a press that is a little late or early, and a clipped corner") {
  const auto late = [](int frames) {
    Playground world({" ", "#", " ", " ", " "});
    Body& body = world.add('b', 0, 0);
    body.gravity = fine(40);
    world.run(1);
    world.grid.set({0, 1}, ' ');
    world.run(frames);
    return jump(body, fine(1), true);
  };
  CHECK(late(4));
  CHECK_FALSE(late(8));
  const auto early = [](double height) {
    Playground world(1, 10);
    Body& body = world.add('b', 0, 9 - height);
    body.gravity = fine(40);
    bool jumped = false;
    for (int frame = 0; frame < 60; ++frame, world.run(1)) jumped |= jump(body, fine(1), true);
    return jumped;
  };
  CHECK(early(0.1));
  CHECK_FALSE(early(2));
  Playground world({"   ", "   ", "#  ", "   ", "   "});
  Body& body = world.add('b', 0.875, 4);
  body.gravity = fine(40);
  world.run(1);
  jump(body, fine(4), true);
  world.run(25);
  CHECK(body.x == fine(1));
  CHECK(body.y < fine(1));
}

TEST_CASE("A patrol turns at a wall and at a ledge") {
  Playground world({"#      ", "#####  ", "       "});
  Body& body = world.add('b', 2, 0);
  body.gravity = fine(40);
  body.vx = fine(3);
  body.patrol = Body::kTurnsAtLedges;
  Spot range{body.x, body.x};
  for (int frame = 0; frame < 300; ++frame) {
    world.run(1);
    range = {std::min(range.x, body.x), std::max(range.y, body.x)};
  }
  CHECK(body.y == 0);
  CHECK(range.x < cells(1.1));
  CHECK((range.y >= fine(4) && range.y < cells(4.1)));
}

TEST_CASE("A body in lanes takes its turn at the first opening, and tells of each cell") {
  Playground world({"     ", "### #", "### #"});
  Body& body = world.add('b', 0, 0);
  body.pace = fine(7);
  body.heading = kRightSide;
  body.wish = kDownSide;
  body.on_cell = Playground::kListener;
  std::vector<Point> visited;
  for (const Notice& notice : world.run(43)) visited.push_back(cell_of(notice.other));
  CHECK(visited == std::vector<Point>{{1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}});
  world.run(5);
  CHECK(body.against[kDownSide] == kGridEdge);
}

TEST_CASE("A body wraps round, or leaves once, but not while it is above the grid") {
  Playground world(4, 4);
  world.add('b', 3, 0).edges = Body::kWraps;
  world[1].vx = fine(60);
  Body& thrown = world.add('b', 0, 0);
  thrown.edges = 0;
  thrown.vy = -fine(20);
  thrown.gravity = fine(40);
  thrown.on_leave = Playground::kListener;
  CHECK(world.run(58).empty());
  CHECK(floor_of(world[1].box().centre().x) == 1);
  CHECK(world.run(60).size() == 1);
}

TEST_CASE("A heap of bodies is refused rather than worked through") {
  Playground world(4, 4);
  for (int count = 0; count < 800; ++count) world.add('b', 1, 1).on_touch = Playground::kListener;
  CHECK_THROWS_WITH(world.run(1), Catch::Contains("heaped"));
}
