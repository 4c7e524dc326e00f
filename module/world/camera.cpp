#include "world/camera.hpp"

#include "base/random.hpp"

namespace ngrid {

Spot Camera::jolt() const {
  constexpr std::int64_t kJoltTime = 30'000;
  if (!shaking()) return {};
  const std::int64_t reach = shake_strength_ * shake_left_ / shake_time_;
  const std::int64_t count = (shake_time_ - shake_left_) / kJoltTime;
  // Each jolt is to the other side, or a short shake might hardly show.
  Random random(count);
  const std::int64_t across = reach - random.below(reach / 2 + 1);
  return {static_cast<Fine>(count % 2 == 0 ? across : -across),
          static_cast<Fine>(random.below(2 * reach + 1) - reach)};
}

void Camera::jump(Spot centre) {
  at_ = goal_ = centre;
  placed_ = true;
}

void Camera::aim(Spot centre) {
  goal_ = centre;
  if (lag_ == 0 || !placed_) jump(centre);
}

void Camera::set_lag(std::int64_t lag) {
  lag_ = std::clamp<std::int64_t>(lag, 0, kLongest);
  if (lag_ == 0) at_ = goal_;
}

void Camera::shake(Fine strength, std::int64_t time) {
  shake_strength_ = std::max(strength, 0);
  shake_left_ = shake_time_ = std::clamp<std::int64_t>(time, 0, kLongest);
}

void Camera::advance(std::int64_t time) {
  if (time <= 0) return;
  time = std::min(time, kLongest);
  shake_left_ = std::max<std::int64_t>(shake_left_ - time, 0);
  const std::int64_t share = std::max<std::int64_t>(time * kFineOne / (lag_ + time), 1);
  const auto approach = [share](Fine from, Fine to) {
    const std::int64_t step = (std::int64_t{to} - from) * share / kFineOne;
    return step == 0 ? to : static_cast<Fine>(from + step);
  };
  at_ = {approach(at_.x, goal_.x), approach(at_.y, goal_.y)};
}

}  // namespace ngrid
