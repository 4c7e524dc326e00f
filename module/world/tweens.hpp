// What changes in a body as time passes, whether or not it moves: tweens, spin, flashes and life.
#pragma once

#include "world/bodies.hpp"

namespace ngrid {

// Adds tweens. Once one begins, it ends any other that is changing the same field.
void add_tweens(Body& body, std::span<const Tween> tweens);
void age(Body& body, Micros time, std::vector<Notice>& notices);
// Whether `age` would change it.
inline bool is_aging(const Body& body) {
  return (body.life | body.blink | body.flash_left | body.spin) != 0 || !body.tweens.empty();
}

}  // namespace ngrid
