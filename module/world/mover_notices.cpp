// What the game hears of a step.
#include "world/mover.hpp"

namespace ngrid {
namespace {

// Whether two bodies overlapped at any moment, if each went straight from its start.
bool paths_cross(const Body& one, const Body& other) {
  if (one.box().meets(other.box())) return true;
  const Box from = one.box_at(one.start);
  const Box target = other.box_at(other.start);
  // A body that only moves off what it overlapped was told of that in the last step.
  if (from.meets(target)) return false;
  const std::array<std::int64_t, 2> travel{std::int64_t{one.travel().x} - other.travel().x,
                                           std::int64_t{one.travel().y} - other.travel().y};
  constexpr std::int64_t kWholeStep = 1 << 30;
  std::int64_t enters = 0;
  std::int64_t leaves = kWholeStep;
  for (int axis = 0; axis < 2; ++axis) {
    if (travel[axis] == 0) {
      if (from.overlap(target, axis) <= 0) return false;
      continue;
    }
    const Side side = side_toward(axis, travel[axis] > 0 ? 1 : -1);
    const std::int64_t length = std::abs(travel[axis]);
    enters = std::max(enters, from.gap(target, side) * kWholeStep / length);
    leaves = std::min(leaves, -from.gap(target, opposite(side)) * kWholeStep / length);
  }
  return enters < leaves;
}

}  // namespace

// A body that stays against a wall or a floor is told once, and again when the tile changes.
void Mover::note_hit(Body& body, Side side, const Contact& contact, bool rebounds) {
  const Thing before = body.against[side] == kNothing ? was_against_[side] : body.against[side];
  body.against[side] = contact.thing;
  if (body.on_hit == kNoName && contact.thing < 0) return;
  const bool is_same = before == contact.thing || (is_cell(before) && is_cell(contact.thing) &&
                                                   bodies_.tile_of(before, grid_) == contact.tile);
  if (is_same && !rebounds) return;
  notify({Notice::kHit, body.on_hit, body.id, contact.thing, contact.tile, side});
  const Body* other = contact.body;
  // If the other has just run into this one, both have been told.
  if (other == nullptr || other->against[opposite(side)] == body.id) return;
  notify({Notice::kHit, other->on_hit, other->id, body.id, body.tile, opposite(side)});
}

void Mover::note_cells(const Body& body, const Box& box) {
  if (body.on_touch == kNoName || body.touches == Kinds::kNone) return;
  const std::size_t before = touched_.size();
  obstacles_.spend(cells_under(box, grid_, bodies_.kinds[body.touches], touched_));
  obstacles_.spend(16 * (touched_.size() - before));
}

void Mover::note_touches() {
  BoxIndex* index = nullptr;
  for (const Body& body : bodies_.all()) {
    if (body.on_touch == kNoName) continue;
    if (index == nullptr) index = &bodies_.index_afresh();
    touched_.clear();
    std::size_t work = 0;
    for (const int slot : index->meeting(body.swept_box(), work)) {
      const Body& other = bodies_.all()[slot];
      const bool is_heard =
          body.touches == Kinds::kNone || bodies_.kinds[body.touches][other.tile] != 0;
      if (is_heard && &other != &body && paths_cross(body, other)) touched_.push_back(other.id);
    }
    obstacles_.spend(work);
    sort_things(touched_);
    for (const Thing other : touched_) {
      notify({Notice::kTouch, body.on_touch, body.id, other, bodies_.tile_of(other, grid_)});
    }
  }
}

void Mover::notify(const Notice& notice) {
  // A call into the game takes as long as hundreds of comparisons.
  constexpr std::size_t kWorkOfCall = 200;
  if (notice.function == kNoName) return;
  obstacles_.spend(kWorkOfCall);
  notices_.push_back(notice);
}

}  // namespace ngrid
