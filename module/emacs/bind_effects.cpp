// Tweens, flashes, fades, particles and pop-ups.
#include "emacs/motion.hpp"
#include "emacs/spots.hpp"
#include "world/tweens.hpp"

namespace ngrid::emacs {
namespace {

// The options in a plist. Each is taken once, and `finish` refuses any that is left.
class EffectOptions {
 public:
  EffectOptions(Env& env, Value plist) : env_(env), items_(elements(env, plist)) {
    if (items_.size() % 2 != 0) throw Error("Each option needs a value: ", describe(env, plist));
  }

  // Nothing if the option is missing or nil.
  std::optional<Value> take(const char* name) {
    known_.push_back(name);
    Value keyword = env_.intern(name);
    std::optional<Value> first;
    for (auto index = std::ssize(items_) - 2; index >= 0; index -= 2) {
      if (!env_.eq(items_[index], keyword)) continue;
      first = items_[index + 1];
      items_.erase(items_.begin() + index, items_.begin() + index + 2);
    }
    return first && !env_.is_nil(*first) ? first : std::nullopt;
  }
  void number(const char* name, Fine& number, Fine lowest, Fine highest) {
    if (const auto value = take(name)) number = number_from(env_, name, *value, lowest, highest);
  }
  void whole(const char* name, int& whole, int lowest, int highest) {
    const auto value = take(name);
    if (!value) return;
    if (!env_.holds("fixnump", *value) || !env_.holds("<=", lowest, *value, highest)) {
      throw Error(name, " is an integer from ", lowest, " to ", highest, ", not ",
                  describe(env_, *value));
    }
    whole = env_.as<int>(*value);
  }
  void time(const char* name, Micros& time, Micros shortest) {
    if (const auto value = take(name)) time = time_from(env_, name, *value, shortest);
  }
  const std::vector<Value>& rest() const { return items_; }
  void finish() {
    if (!items_.empty()) choice_from(env_, "An option", items_.front(), known_);
  }

 private:
  Env& env_;
  std::vector<Value> items_;
  std::vector<const char*> known_;
};

// The middle of a body, or of a square of one cell at a point.
Spot place_from(Env& env, Motion& motion, Value place) {
  if (env.is_integer(place)) {
    const Spot centre = body_from(motion, env.as<std::int64_t>(place)).box().centre();
    return {within(centre.x, kFarthest), within(centre.y, kFarthest)};
  }
  if (!env.holds("consp", place)) {
    throw Error("A place is a body or a point (X . Y), not ", describe(env, place));
  }
  const auto middle = [&](const char* name, const char* part) {
    return within(
        number_from(env, name, env.call(part, place), -kFarthest, kFarthest) + kFineOne / 2,
        kFarthest);
  };
  return {middle("X", "car"), middle("Y", "cdr")};
}

std::vector<Tween> tweens_from(Env& env, Value seconds, Value plist) {
  EffectOptions options(env, plist);
  Tween model;
  model.length = time_from(env, "A tween's time", seconds, Tween::kShortest);
  options.time(":delay", model.delay, 0);
  if (const auto ease = options.take(":ease"))
    model.ease = choice_from(env, ":ease", *ease, kEaseNames);
  if (const auto repeat = options.take(":repeat")) {
    if (!env.eq(*repeat, env.make(true)) && !env.holds("natnump", *repeat)) {
      throw Error(":repeat is t or a count, not ", describe(env, *repeat));
    }
    model.runs = env.is_integer(*repeat) ? env.as<int>(*repeat) + 1 : Tween::kForever;
  }
  const Name then = function_from(env, ":then", options.take(":then").value_or(env.nil()), 1);
  std::vector<Tween> tweens;
  for (std::size_t index = 0; index < options.rest().size(); index += 2) {
    const BodyField* field = field_named(env, options.rest()[index]);
    if (field == nullptr || field->unit != BodyField::kNumber) {
      throw Error(
          "A tween takes :ease, :delay, :repeat, :then and a body's numbers such as :x, not ",
          describe(env, options.rest()[index]));
    }
    model.field = static_cast<std::int32_t>(field - body_fields().data());
    model.to =
        number_from(env, field->name, options.rest()[index + 1], field->lowest, field->highest);
    tweens.push_back(model);
  }
  if (tweens.empty()) throw Error("A tween needs something to change, such as :x 5");
  tweens.back().then = then;
  return tweens;
}

Burst burst_from(Env& env, const Stage& stage, Spot centre, Value plist) {
  EffectOptions options(env, plist);
  Burst burst;
  Particle& model = burst.model;
  model.x = centre.x;
  model.y = centre.y;
  if (const auto tile = options.take(":tile")) {
    model.tile = tile_from(env, *stage.tiles, *tile);
    // It is drawn as if it were one cell across.
    model.x =
        within(model.x + (kFineOne - std::int64_t{stage.extent(model.tile).x}) / 2, kFarthest);
    model.y =
        within(model.y + (kFineOne - std::int64_t{stage.extent(model.tile).y}) / 2, kFarthest);
    model.size = kFineOne;
    model.color = -1;
  }
  if (const auto colors = options.take(":color")) {
    for (Value color :
         env.holds("consp", *colors) ? elements(env, *colors) : std::vector{*colors}) {
      burst.colors.push_back(rgb_from(env, color));
    }
  }
  options.whole(":count", burst.count, 0, Effects::kMostParticles);
  options.number(":speed", burst.speed, 0, kFastest);
  options.number(":angle", burst.angle, -kStrongest, kStrongest);
  options.number(":spread", burst.spread, 0, kFullTurn);
  options.number(":width", burst.area.x, 0, kLargestBox);
  options.number(":height", burst.area.y, 0, kLargestBox);
  options.number(":gravity", model.gravity, -kFastest, kFastest);
  options.number(":drag", model.drag, 0, kFastest);
  options.number(":size", model.size, 0, Particle::kLargest);
  options.time(":life", model.life, 1);
  options.finish();
  return burst;
}

PopUp pop_up_from(Env& env, const Stage& stage, std::u32string text, Spot centre, Value plist) {
  EffectOptions options(env, plist);
  PopUp pop_up{std::move(text), centre.x, centre.y};
  if (const auto color = options.take(":color")) pop_up.color = rgb_from(env, *color);
  // Over small cells the usual font would hide the action.
  pop_up.size = stage.pixels >= 12 ? 1 : 0;
  if (const auto size = options.take(":size")) pop_up.size = font_size_from(env, *size);
  options.number(":rise", pop_up.rise, -kLargestBox, kLargestBox);
  options.time(":life", pop_up.life, 1);
  options.finish();
  return pop_up;
}

void bind_tweens(Module& module) {
  module.define("ngrid--tween", "Begin tweens.\n\n(fn MOTION BODY SECONDS CHANGES)",
                [](Env& env, SharedMotion& motion, std::int64_t id, Value seconds, Value plist) {
                  const std::vector<Tween> tweens = tweens_from(env, seconds, plist);
                  add_tweens(body_from(*motion, id), tweens);
                });
  module.define(
      "ngrid--stop-tweens", "Drop the tweens of BODY.\n\n(fn MOTION BODY)",
      [](SharedMotion& motion, std::int64_t id) { body_from(*motion, id).tweens.clear(); });
  module.define(
      "ngrid--tweening-p", "Return t if BODY has a tween.\n\n(fn MOTION BODY)",
      [](SharedMotion& motion, std::int64_t id) { return !body_from(*motion, id).tweens.empty(); });
}

void bind_effects(Module& module) {
  bind_tweens(module);
  module.define("ngrid--flash", "Flash BODY, or the view.\n\n(fn MOTION COLOR SECONDS BODY)",
                [](Env& env, SharedMotion& motion, Value color, Value seconds,
                   std::optional<std::int64_t> id) {
                  const std::int32_t rgb = rgb_from(env, color);
                  const Micros length = time_from(env, "A flash's time", seconds);
                  if (id) {
                    Body& body = body_from(*motion, *id);
                    body.flash_color = rgb;
                    body.flash_left = body.flash_length = length;
                  } else {
                    motion->effects.flash = {rgb, 0, length, length};
                  }
                  motion->note_change();
                });
  module.define("ngrid--fade", "Fade the view out and in.\n\n(fn MOTION COLOR SECONDS THEN)",
                [](Env& env, SharedMotion& motion, Value color, Value seconds, Value then) {
                  const Micros half = time_from(env, "A fade's time", seconds, 2) / 2;
                  const Veil fade{rgb_from(env, color), half, half, half,
                                  function_from(env, "What follows a fade", then, 0)};
                  if (motion->effects.fade.coming > 0) return false;
                  motion->effects.fade = fade;
                  return true;
                });
  module.define(
      "ngrid--throw", "Throw particles.\n\n(fn MOTION STAGE PLACE EFFECT)",
      [](Env& env, SharedMotion& motion, Stage& stage, Value place, Value plist) {
        motion->effects.add(burst_from(env, stage, place_from(env, *motion, place), plist));
        motion->note_change();
      });
  module.define("ngrid--pop-up", "Show rising TEXT.\n\n(fn MOTION STAGE PLACE TEXT EFFECT)",
                [](Env& env, SharedMotion& motion, Stage& stage, Value place, std::u32string text,
                   Value plist) {
                  motion->effects.add(pop_up_from(env, stage, std::move(text),
                                                  place_from(env, *motion, place), plist));
                  motion->note_change();
                });
}

const Bindings kEffectBindings(bind_effects);

}  // namespace
}  // namespace ngrid::emacs
