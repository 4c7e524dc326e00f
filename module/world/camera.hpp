// Where a game's view is centred.
#pragma once

#include "base/geometry.hpp"
#include "world/scene.hpp"

namespace ngrid {

// Times are in microseconds.
class Camera {
 public:
  static constexpr std::int64_t kLongest = 3'600'000'000;

  Spot at() const { return at_; }
  Point cell() const { return {at_.x >> 16, at_.y >> 16}; }
  // How far the shake has thrown the view.
  Spot jolt() const;
  bool shaking() const { return shake_left_ > 0; }

  void jump(Spot centre);
  // Goes at once if there is no lag, and the first time.
  void aim(Spot centre);
  // In this time the camera makes about two thirds of the way to its goal.
  void set_lag(std::int64_t lag);
  // The strength fades to nothing over the time.
  void shake(Fine strength, std::int64_t time);
  void advance(std::int64_t time);

 private:
  Spot at_{kFineOne / 2, kFineOne / 2};
  Spot goal_ = at_;
  bool placed_ = false;
  std::int64_t lag_ = 0;
  Fine shake_strength_ = 0;
  std::int64_t shake_time_ = 0;
  std::int64_t shake_left_ = 0;
};

}  // namespace ngrid
