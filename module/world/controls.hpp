// The rules that change a body's velocity: forces, walking, jumping and paddles.
#pragma once

#include "world/body.hpp"

namespace ngrid {

// A jump still works this long after the ground has gone, and waits this long for it to come.
inline constexpr Micros kJumpGrace = kSecond / 10;

// Applies a step's forces, and returns how far the body would go along each axis.
std::array<Fine, 2> accelerate(Body& body, Micros time);
// Takes the state of the jump button, once a tick. Returns whether the body takes off.
bool jump(Body& body, Fine height, bool is_held);
// Has a patrol face away from a side.
void turn_back(Body& body, Side side);
// Aims a body that has bounced off a paddle, by how far from the paddle's middle it was.
void deflect(Body& body, const Body& paddle, Side side);

// These are for a body that runs from cell to cell. At a pace of 0 it stands still.
inline void set_pace(Body& body, Fine pace) {
  if (pace == 0 && body.pace > 0) body.vx = body.vy = 0;
  body.pace = pace;
}
inline Point nearest_cell(const Body& body) {
  return {floor_of(body.x + kFineOne / 2), floor_of(body.y + kFineOne / 2)};
}

}  // namespace ngrid
