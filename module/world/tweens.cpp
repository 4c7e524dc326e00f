#include "world/tweens.hpp"

#include <utility>

namespace ngrid {
namespace {

void begin_tween(Body& body, Tween& tween) {
  for (Tween& other : body.tweens) {
    if (other.begun != 0 && other.field == tween.field) other.runs = 0;
  }
  tween.begun = 1;
  tween.from = body.*body_fields()[tween.field].member;
}

// Returns whether the tween has come to its end.
bool run_tween(Body& body, Tween& tween, Micros time) {
  const BodyField& field = body_fields()[tween.field];
  tween.elapsed += time;
  while (tween.elapsed >= tween.length && tween.runs != 1) {
    tween.elapsed -= tween.length;
    std::swap(tween.from, tween.to);
    if (tween.runs != Tween::kForever) --tween.runs;
  }
  const bool ends = tween.elapsed >= tween.length;
  const Fine share =
      ends ? kFineOne : eased(Ease(tween.ease), share_of(tween.elapsed, tween.length));
  body.*field.member = static_cast<Fine>(std::clamp<std::int64_t>(
      tween.from + times(std::int64_t{tween.to} - tween.from, share), field.lowest, field.highest));
  if (ends) tween.runs = 0;
  return ends;
}

void drop_ended_tweens(Body& body) {
  std::erase_if(body.tweens, [](const Tween& tween) { return tween.runs == 0; });
}

}  // namespace

void add_tweens(Body& body, std::span<const Tween> tweens) {
  if (body.tweens.size() + tweens.size() > Body::kMostTweens) {
    throw Error("A body has at most ", Body::kMostTweens, " tweens waiting");
  }
  for (Tween tween : tweens) {
    if (tween.delay == 0) begin_tween(body, tween);
    body.tweens.push_back(tween);
  }
  drop_ended_tweens(body);
}

void age(Body& body, Micros time, std::vector<Notice>& notices) {
  body.blink = std::max(0, body.blink - time);
  body.flash_left = std::max(0, body.flash_left - time);
  if (body.spin != 0) body.angle = (body.angle + over(body.spin, time)) % kFullTurn;
  for (Tween& tween : body.tweens) {
    const Micros waited = std::min(time, tween.delay);
    tween.delay -= waited;
    if (tween.delay > 0 || tween.runs == 0) continue;
    if (tween.begun == 0) begin_tween(body, tween);
    if (run_tween(body, tween, time - waited) && tween.then != kNoName) {
      notices.push_back({Notice::kThen, tween.then, body.id});
    }
  }
  drop_ended_tweens(body);
  if (body.life == 0) return;
  // Its last microsecond lasts until the game has removed it.
  if (body.life <= time) notices.push_back({Notice::kExpiry, kNoName, body.id});
  body.life = std::max(1, body.life - time);
}

}  // namespace ngrid
