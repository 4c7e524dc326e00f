#include "world/controls.hpp"

#include <cstdlib>

namespace ngrid {

std::array<Fine, 2> accelerate(Body& body, Micros time) {
  const Spot before{body.vx, body.vy};
  if (body.drag != 0) {
    const Fine kept = std::max(0, kFineOne - over(body.drag, time));
    body.vx = static_cast<Fine>(times(body.vx, kept));
    body.vy = static_cast<Fine>(times(body.vy, kept));
  }
  if (body.grip != 0) body.vx += within(body.walk - body.vx, over(body.grip, time));
  if (body.patrol != Body::kNoPatrol && body.vx != 0) body.mirror = body.vx < 0 ? 1 : 0;
  body.footing = std::max(0, body.footing - time);
  body.jump_wish = std::max(0, body.jump_wish - time);
  const int down = body.gravity < 0 ? -1 : 1;
  if (body.gravity != 0) {
    body.vy = down * std::min(down * (body.vy + over(body.gravity, time)), body.fall);
  }
  if (body.jump == Body::kRising && body.vy >= 0) body.jump = Body::kHeld;
  // The mean velocity makes a jump as high at any rate of steps.
  const Fine drop = over((before.y + body.vy) / 2, time);
  // However weak gravity is, a body must press on the ground to know that it is there.
  return {over((before.x + body.vx) / 2, time), drop == 0 && body.gravity != 0 ? down : drop};
}

bool jump(Body& body, Fine height, bool is_held) {
  if (is_held && body.jump == Body::kReleased) {
    body.jump = Body::kHeld;
    body.jump_wish = kJumpGrace;
  }
  const bool takes_off = body.jump_wish > 0 && body.footing > 0;
  if (takes_off) {
    body.vy = -std::min(square_root(2 * std::int64_t{body.gravity} * height), kFastest);
    body.jump = Body::kRising;
    body.jump_wish = body.footing = 0;
    body.against[kDownSide] = kNothing;
  }
  if (!is_held) {
    if (body.jump == Body::kRising && body.vy < 0) body.vy /= 2;
    body.jump = Body::kReleased;
  }
  return takes_off;
}

void turn_back(Body& body, Side side) { body.walk = -sign_of_side(side) * std::abs(body.walk); }

void deflect(Body& body, const Body& paddle, Side side) {
  // Only the long faces aim.
  const int along = paddle.width >= paddle.height ? 0 : 1;
  if (paddle.deflect == 0 || axis_of(side) == along) return;
  const Box ball = body.box();
  const Box bat = paddle.box();
  const std::int64_t past_low = ball.high[along] - bat.low[along];
  const std::int64_t before_high = bat.high[along] - ball.low[along];
  const Fine degrees =
      within(paddle.deflect * (past_low - before_high) / (past_low + before_high), paddle.deflect);
  const Spot aimed = velocity_toward(degrees, speed_of({body.vx, body.vy}));
  body.velocity(along) = aimed.x;
  body.velocity(1 - along) = sign_of_side(side) * aimed.y;
}

}  // namespace ngrid
