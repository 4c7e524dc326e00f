#include "world/fine_math.hpp"

namespace ngrid {
namespace {

// Taylor's series to the eleventh power, with 30 bits after the point.
Fine sine_of(std::int64_t degrees) {
  constexpr std::int64_t kUnit = 1 << 30;
  constexpr std::int64_t kDegree = 18'740'330;
  degrees = (degrees % kFullTurn + kFullTurn) % kFullTurn;
  if (degrees >= kFullTurn / 2) return -sine_of(degrees - kFullTurn / 2);
  const std::int64_t angle = std::min(degrees, kFullTurn / 2 - degrees) * kDegree / kFineOne;
  std::int64_t sum = kUnit;
  for (int power = 11; power > 1; power -= 2) {
    sum = kUnit - angle * angle / kUnit * sum / kUnit / (power * (power - 1));
  }
  return static_cast<Fine>((angle * sum / kUnit + (1 << 13)) >> 14);
}

}  // namespace

Fine square_root(std::int64_t product) {
  std::int64_t root = 0;
  for (std::int64_t bit = 1 << 30; bit > 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= product) root += bit;
  }
  return static_cast<Fine>(root);
}

Spot velocity_toward(Fine degrees, Fine speed) {
  return {within(times(speed, sine_of(degrees)), kFastest),
          within(times(speed, sine_of(std::int64_t{degrees} - kFullTurn / 4)), kFastest)};
}

Fine speed_of(Spot velocity) {
  return square_root(std::int64_t{velocity.x} * velocity.x + std::int64_t{velocity.y} * velocity.y);
}

Spot velocity_along(Spot way, Fine speed) {
  const Fine length = speed_of(way);
  if (length == 0) return {0, -speed};
  return {within(std::int64_t{way.x} * speed / length, kFastest),
          within(std::int64_t{way.y} * speed / length, kFastest)};
}

}  // namespace ngrid
