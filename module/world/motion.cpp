#include "world/motion.hpp"

#include "world/mover.hpp"
#include "world/tweens.hpp"

namespace ngrid {

void Motion::step(const Grid& grid, const Tileset& tiles, Micros time, bool frozen) {
  if (time < 1 || time > kLongestStep) throw Error("A step of motion cannot last ", time, " us");
  note_change();
  notices_.clear();
  given_ = 0;
  bodies.compact();
  bodies.forget_index();
  bodies.kinds.follow(tiles);
  effects.step(time, notices_);
  for (Body& body : bodies.all()) {
    body.start = {body.x, body.y};
    if (is_aging(body)) age(body, time, notices_);
  }
  const auto aged = std::ssize(notices_);
  if (!frozen) Mover(bodies, grid, blockers_, time, notices_).move_all();
  // What a body meets in the last step of its life still counts.
  std::rotate(notices_.begin(), notices_.begin() + aged, notices_.end());
}

std::optional<Notice> Motion::next_notice(const Grid& grid, bool frozen) {
  while (given_ < notices_.size()) {
    const Notice notice = notices_[given_++];
    if (notice.body != 0 && bodies.find(notice.body) == nullptr) continue;
    if (notice.other > 0 && bodies.find(notice.other) == nullptr) continue;
    if (frozen && notice.kind < Notice::kThen) continue;
    if (!notice.names_tile() || bodies.tile_of(notice.other, grid) == notice.tile) return notice;
  }
  return std::nullopt;
}

bool Motion::is_busy(bool frozen) const {
  const auto is_active = [frozen](const Body& body) {
    const bool moves = (body.vx | body.vy | body.gravity | body.walk | body.pace) != 0;
    return !body.gone && (is_aging(body) || (!frozen && (moves || body.on_touch != kNoName)));
  };
  return effects.is_busy() || std::any_of(bodies.all().begin(), bodies.all().end(), is_active);
}

bool Motion::drop(Body& body, const Grid& grid) {
  if (!bodies.kinds.is_one_way(bodies.tile_of(body.against[kDownSide], grid))) return false;
  Body lower = body;
  lower.y = within(lower.y + 1, kFarthest);
  // Half of it may stand on something solid.
  for (const Thing thing : bodies.touching(lower, grid, &bodies.kinds[body.blocked])) {
    if (thing != body.id && !bodies.kinds.is_one_way(bodies.tile_of(thing, grid))) return false;
  }
  body.y = lower.y;
  body.against[kDownSide] = kNothing;
  body.footing = 0;
  bodies.note_move(body);
  return true;
}

}  // namespace ngrid
