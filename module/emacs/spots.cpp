#include "emacs/spots.hpp"

#include <cmath>

#include "render/pixel_font.hpp"

namespace ngrid::emacs {

Amount Convert<Amount>::from(Env& env, Value value) {
  static auto* const float_type = env.keep(env.intern("float"));
  static auto* const integer_type = env.keep(env.intern("integer"));
  Value type = env.type_of(value);
  double number = 0;
  if (env.eq(type, float_type)) {
    number = env.checked(&emacs_env::extract_float, value);
  } else if (env.eq(type, integer_type)) {
    number = static_cast<double>(env.as<std::int64_t>(value));
  } else {
    number = env.as<double>(value);
  }
  if (std::isnan(number)) throw Error("A position or a size must be a number, not NaN");
  const double fine = std::clamp<double>(number * kFineOne, -kFarthestFine, kFarthestFine);
  return {static_cast<Fine>(fine < 0 ? fine - 0.5 : fine + 0.5)};
}

Value Convert<Amount>::to(Env& env, Amount amount) {
  if (amount.fine % kFineOne == 0) return env.make(amount.fine / kFineOne);
  return env.make(static_cast<double>(amount.fine) / kFineOne);
}

Spot Convert<Spot>::from(Env& env, Value value) {
  const bool pair = env.holds("consp", value);
  return {env.as<Amount>(pair ? env.call("car", value) : value).fine,
          env.as<Amount>(pair ? env.call("cdr", value) : value).fine};
}

Value Convert<Spot>::to(Env& env, Spot spot) {
  return env.call("cons", Amount{spot.x}, Amount{spot.y});
}

Align Convert<Align>::from(Env& env, Value value) {
  if (env.eq(value, env.intern("left"))) return Align::kLeft;
  if (env.eq(value, env.intern("center"))) return Align::kCenter;
  if (env.eq(value, env.intern("right"))) return Align::kRight;
  throw Error(":align is `left', `center' or `right', not ", describe(env, value));
}

std::vector<const Layer*> layers_from(Env& env, const Stage& stage, Value entries) {
  std::vector<const Layer*> layers;
  for (Value entry : elements(env, entries)) {
    layers.push_back(&env.as<Layer>(env.call("nth", 1, entry)));
    if (layers.back()->tiles != stage.tiles) throw Error("A layer is of another game");
  }
  if (layers.empty()) throw Error("A stage needs a layer");
  return layers;
}

int font_size_from(Env& env, Value value) {
  if (env.eq(value, env.intern("small"))) return 0;
  const std::int64_t size = env.is_integer(value) ? env.as<std::int64_t>(value) : 0;
  if (size < 1 || size > PixelFont::kLargestSize) {
    throw Error(":size is `small' or a whole number from 1 to ", PixelFont::kLargestSize, ", not ",
                describe(env, value));
  }
  return static_cast<int>(size);
}

}  // namespace ngrid::emacs
