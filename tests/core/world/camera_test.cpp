#include "world/camera.hpp"

#include "catch.hpp"

using namespace ngrid;

TEST_CASE("A camera that lags jumps the first time, then glides and arrives") {
  Camera camera;
  camera.set_lag(200'000);
  camera.aim({10 * kFineOne, 0});
  CHECK(camera.cell().x == 10);
  camera.aim({110 * kFineOne, -kFineOne});
  CHECK(camera.cell().x == 10);
  for (int frame = 0; frame < 12; ++frame) camera.advance(16'667);
  CHECK(camera.cell().x == 71);
  for (int frame = 0; frame < 600; ++frame) camera.advance(16'667);
  CHECK(camera.at() == Spot{110 * kFineOne, -kFineOne});
}

TEST_CASE("A shake goes both ways within its strength, and ends") {
  Camera camera;
  camera.shake(kFineOne, 300'000);
  Fine lowest = 0;
  Fine highest = 0;
  for (int frame = 0; frame < 18; ++frame) {
    lowest = std::min({lowest, camera.jolt().x, camera.jolt().y});
    highest = std::max({highest, camera.jolt().x, camera.jolt().y});
    camera.advance(16'667);
  }
  CHECK((lowest >= -kFineOne && lowest < -kFineOne / 3));
  CHECK((highest <= kFineOne && highest > kFineOne / 3));
  CHECK((!camera.shaking() && camera.jolt() == Spot{}));
}
