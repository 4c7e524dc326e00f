#include "world/mover.hpp"

#include <cstdlib>
#include <utility>

#include "world/controls.hpp"

namespace ngrid {

namespace {

// Holds the body throughout a step, unless it is pushed, or is so quick that it needs many strides.
Box likely_reach(const Body& body, Micros time) {
  const auto reach = [&](Fine speed) {
    return std::min(over(speed, time) + kFineOne / 32, kFineOne);
  };
  const Fine across = reach(std::abs(body.vx));
  const Fine down = reach(std::abs(body.vy));
  return body.box()
      .stretched(0, across)
      .stretched(0, -across)
      .stretched(1, down)
      .stretched(1, -down);
}

}  // namespace

void Mover::move_all() {
  // Platforms go first and their loads last, so that a load sees where its platform went.
  const auto turn_of = [](const Body& body) {
    if (!body.blocks) return 2;
    return body.gravity == 0 ? 0 : 1;
  };
  for (int turn = 0; turn < 3; ++turn) {
    for (Body& body : bodies_.all()) {
      if (turn_of(body) == turn) move(body);
    }
  }
  note_touches();
}

void Mover::move(Body& body) {
  was_against_ = std::exchange(body.against, {});
  touched_.clear();
  note_cells(body, body.box());
  if (body.pace > 0) {
    run_in_lanes(body);
  } else {
    if (body.blocked != Kinds::kNone) {
      obstacles_.blockers_near(likely_reach(body, time_));
      if (obstacles_.has_moving_blocker()) yield_to_blockers(body);
    }
    fly(body);
    wrap(body);
  }
  obstacles_.note_move(body);
  if (!touched_.empty()) sort_things(touched_);
  for (const Thing cell : touched_) {
    notify({Notice::kTouch, body.on_touch, body.id, cell, bodies_.tile_of(cell, grid_)});
  }
  if (body.on_leave == kNoName) return;
  // What is thrown above the grid will fall back, so it has not left.
  const Box inside = Box::of({0, 0, grid_.width(), grid_.height()})
                         .stretched(1, body.gravity > 0 ? -2 * kFarthest : 0);
  if (body.swept_box().meets(inside) && !body.box().meets(inside)) {
    notify({Notice::kLeave, body.on_leave, body.id});
  }
}

// Blockers that have moved push the body, and the one that it stood on carries it.
void Mover::yield_to_blockers(Body& body) {
  const Box box = body.box();
  std::array<Contact, 4> pushes{};
  for (const int slot : obstacles_.blockers_near(box)) {
    const Body& other = bodies_.all()[slot];
    // Few have come to overlap the body in this very step.
    if (box.meets(other.swept_box()) == box.meets(other.box_at(other.start))) continue;
    for (int axis = 0; axis < 2 && &other != &body; ++axis) {
      const Fine travel = axis == 0 ? other.travel().x : other.travel().y;
      const Side side = opposite(side_toward(axis, travel));
      const Box before = other.box_at({axis == 0 ? other.start.x : other.x, other.start.y});
      const Fine gap = box.gap(before, side);
      const Fine push = std::abs(travel) - gap;
      if (gap < 0 || push <= pushes[side].distance || box.overlap(before, 1 - axis) <= 0) continue;
      if (obstacles_.stops(body, other.tile, side))
        pushes[side] = {push, other.id, other.tile, 0, &other};
    }
  }
  for (const Side side : {kLeftSide, kRightSide, kUpSide, kDownSide}) {
    if (pushes[side].thing == kNothing) continue;
    const Contact behind = slide(body, opposite(side), pushes[side].distance, pushes[side].thing);
    rebound(body, side, pushes[side], 0);
    if (behind.thing != kNothing) note_hit(body, opposite(side), behind, false);
  }
  const Body* floor = was_against_[kDownSide] > 0 ? bodies_.find(was_against_[kDownSide]) : nullptr;
  if (floor == nullptr ||
      body.box_at(body.start).gap(floor->box_at(floor->start), kDownSide) != 0) {
    return;
  }
  slide(body, side_toward(0, floor->travel().x), std::abs(floor->travel().x));
  if (floor->travel().y > 0 && body.vy >= 0) slide(body, kDownSide, floor->travel().y);
}

void Mover::fly(Body& body) {
  constexpr Fine kStride = kFineOne / 2;
  std::array<Fine, 2> rest = accelerate(body, time_);
  // The last round spends what a late bounce has left over.
  for (int strides = std::max(std::abs(rest[0]), std::abs(rest[1])) / kStride + 1; strides >= 0;
       --strides) {
    for (int axis = 0; axis < 2; ++axis) {
      const Fine part = strides > 1 ? rest[axis] / strides : rest[axis];
      if (part == 0) continue;
      const Side side = side_toward(axis, part);
      const Contact contact = slide(body, side, std::abs(part));
      rest[axis] -= sign_of_side(side) * contact.distance;
      if (contact.thing == kNothing || (side == kUpSide && round_corner(body, contact))) continue;
      const Fine across = body.velocity(1 - axis);
      rest[axis] = -sign_of_side(side) * rebound(body, side, contact, std::abs(rest[axis]));
      if (body.velocity(1 - axis) != across) rest = {};
    }
  }
  if (body.against[kDownSide] == kNothing || body.vy < 0) return;
  body.footing = kJumpGrace;
  if (body.patrol == Body::kTurnsAtLedges) turn_at_ledge(body);
}

Contact Mover::slide(Body& body, Side side, Fine distance, Thing pusher) {
  if (distance == 0) return {};
  const Contact contact = obstacles_.ahead(body, body.box(), side, distance, pusher);
  shift(body, axis_of(side), sign_of_side(side) * contact.distance);
  return contact;
}

void Mover::shift(Body& body, int axis, Fine distance) {
  note_cells(body, body.box().stretched(axis, distance));
  body.position(axis) = within(std::int64_t{body.position(axis)} + distance, kFarthest);
}

// A jump that only clips a corner with its head slips past it, as the player meant it to.
bool Mover::round_corner(Body& body, const Contact& contact) {
  if (body.jump != Body::kRising || contact.breadth > body.width / 4) return false;
  for (const Side side : {kLeftSide, kRightSide}) {
    const Fine nudge = sign_of_side(side) * contact.breadth;
    if (nudge == 0 || sign_of_side(side) * body.vx < 0) continue;
    if (obstacles_.ahead(body, body.box(), side, contact.breadth).thing == kNothing &&
        obstacles_.ahead(body, body.box_at({body.x + nudge, body.y}), kUpSide, 1).thing ==
            kNothing) {
      shift(body, 0, nudge);
      return true;
    }
  }
  return false;
}

// Stops or turns a body that has met something. Returns how far it still goes, the other way.
Fine Mover::rebound(Body& body, Side side, const Contact& contact, Fine unspent) {
  const int axis = axis_of(side);
  const int sign = sign_of_side(side);
  const Fine pull = axis == 1 ? sign * body.gravity : 0;
  const Fine share = axis == 0 && body.patrol != Body::kNoPatrol ? kFineOne : body.bounce;
  std::int64_t speed = sign * body.velocity(axis);
  if (speed <= 0) {
    note_hit(body, side, contact, false);
    return 0;
  }
  if (pull > 0 && share > 0) {
    // It never fell the unspent way. To keep that speed would make each bounce higher.
    speed = square_root(speed * speed - 2 * std::int64_t{pull} * unspent);
    if (times(speed, share) <= 2 * over(pull, time_)) speed = 0;
    unspent = 0;
  }
  body.velocity(axis) = within(-sign * times(speed, share), kFastest);
  if (axis == 0 && body.patrol != Body::kNoPatrol) turn_back(body, side);
  const bool rebounds = body.velocity(axis) != 0;
  if (rebounds && contact.body != nullptr) deflect(body, *contact.body, side);
  note_hit(body, side, contact, rebounds);
  return static_cast<Fine>(times(unspent, share));
}

void Mover::turn_at_ledge(Body& body) {
  if (body.vx == 0) return;
  Box toe = body.box();
  toe.low[0] = body.vx > 0 ? toe.high[0] - 1 : toe.low[0];
  toe.high[0] = toe.low[0] + 1;
  if (obstacles_.ahead(body, toe, kDownSide, 1).thing != kNothing) return;
  turn_back(body, side_toward(0, body.vx));
  body.vx = -body.vx;
}

void Mover::run_in_lanes(Body& body) {
  Fine rest = over(body.pace, time_) + std::exchange(body.spare, 0);
  bool is_at_cell = false;
  while (rest > 0 && !(is_at_cell && body.on_cell != kNoName)) {
    body.vx = body.vy = 0;
    if (!choose_lane(body)) {
      is_at_cell = true;
      rest = 0;
      break;
    }
    const int axis = axis_of(body.heading);
    const int sign = sign_of_side(body.heading);
    const Fine to_cell = kFineOne - (sign * body.position(axis) & (kFineOne - 1));
    const Fine distance = std::min(rest, to_cell);
    obstacles_.spend(1);
    shift(body, axis, sign * distance);
    wrap(body);
    body.velocity(axis) = sign * body.pace;
    rest -= distance;
    is_at_cell = distance == to_cell;
  }
  if (!is_at_cell || body.on_cell == kNoName) return;
  body.spare = std::min(rest, kFineOne);
  const Point cell = nearest_cell(body);
  if (grid_.contains(cell)) notify({Notice::kCell, body.on_cell, body.id, thing_at(cell)});
}

// Takes the turn that the body wishes for, if it can. Returns whether it has a way to go.
bool Mover::choose_lane(Body& body) {
  const auto is_between = [&](int side) {
    return side != kNoSide && body.position(axis_of(side)) % kFineOne != 0;
  };
  const auto beyond = [&](int side) {
    const int sign = sign_of_side(side);
    return nearest_cell(body) + (axis_of(side) == 0 ? Point{sign, 0} : Point{0, sign});
  };
  const auto is_open = [&](int side) {
    return side != kNoSide &&
           (is_between(side) || obstacles_.admits(body, beyond(side), Side(side)));
  };
  const bool may_turn = !is_between(body.heading) || body.wish == opposite(body.heading);
  if (may_turn && is_open(body.wish)) body.heading = body.wish;
  if (body.heading == kNoSide) return false;
  const Point cell = nearest_cell(body);
  body.position(1 - axis_of(body.heading)) = fine(axis_of(body.heading) == 0 ? cell.y : cell.x);
  if (is_open(body.heading)) return true;
  const Thing wall =
      grid_.contains(beyond(body.heading)) ? thing_at(beyond(body.heading)) : kGridEdge;
  note_hit(body, Side(body.heading), {0, wall, bodies_.tile_of(wall, grid_)}, false);
  return false;
}

void Mover::wrap(Body& body) {
  if (body.edges != Body::kWraps || grid_.size().area() == 0) return;
  const auto excess = [](Fine at, Fine length) { return at - (at % length + length) % length; };
  const Spot centre = body.box().centre();
  const Spot jump{excess(centre.x, fine(grid_.width())), excess(centre.y, fine(grid_.height()))};
  if (jump == Spot{}) return;
  body.x = within(body.x - jump.x, kFarthest);
  body.y = within(body.y - jump.y, kFarthest);
  body.start = {body.x, body.y};
}

}  // namespace ngrid
