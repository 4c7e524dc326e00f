#include "render/terminal_colors.hpp"

#include <cmath>

namespace ngrid {

TerminalColors::TerminalColors(const std::vector<Color>& colors) {
  for (const Color color : colors) shades_.push_back(shade_of(color));
}

TerminalColors::Shade TerminalColors::shade_of(Color color) {
  const auto linear = [](float channel) {
    channel /= 255;
    return channel <= 0.04045F ? channel / 12.92F : std::pow((channel + 0.055F) / 1.055F, 2.4F);
  };
  const float red = linear(color.red);
  const float green = linear(color.green);
  const float blue = linear(color.blue);
  const float l = std::cbrt(0.41222147F * red + 0.53633254F * green + 0.05144599F * blue);
  const float m = std::cbrt(0.21190350F * red + 0.68069955F * green + 0.10739696F * blue);
  const float s = std::cbrt(0.08830246F * red + 0.28171884F * green + 0.62997870F * blue);
  return {color, 0.21045426F * l + 0.79361779F * m - 0.00407205F * s,
          1.97799850F * l - 2.42859221F * m + 0.45059371F * s,
          0.02590404F * l + 0.78277177F * m - 0.80867577F * s};
}

Color TerminalColors::nearest_apart(const Shade& wanted, float light, float contrast) const {
  // Among few colours, the one nearest to a grey would often be a vivid one.
  constexpr std::size_t kFew = 16;
  const auto is_grey = [](const Shade& shade) { return std::hypot(shade.a, shade.b) < 0.045F; };
  const bool greys_only = shades_.size() <= kFew && is_grey(wanted);
  Color best = light < 0.5F ? kWhite : kBlack;
  float least = INFINITY;
  for (const Shade& shade : shades_) {
    if (std::abs(shade.light - light) < contrast || (greys_only && !is_grey(shade))) continue;
    const auto square = [](float length) { return length * length; };
    // A wrong hue is noticed most, and then a colour that has gone grey.
    const float gain = std::hypot(shade.a, shade.b) - std::hypot(wanted.a, wanted.b);
    const float hue = square(shade.a - wanted.a) + square(shade.b - wanted.b) - square(gain);
    const float distance =
        square(shade.light - wanted.light) + (gain < 0 ? 3 : 1.5F) * square(gain) + 4 * hue;
    if (distance < least) best = shade.color;
    least = std::min(least, distance);
  }
  return best;
}

Color TerminalColors::nearest(Color color) {
  constexpr std::size_t kMostKnown = 100'000;
  if (shades_.empty()) return color;
  if (known_.size() == kMostKnown) known_.clear();
  const auto [entry, is_new] = known_.try_emplace(color.rgb());
  if (is_new) entry->second = nearest_apart(shade_of(color), 0, 0);
  return entry->second;
}

Label TerminalColors::adapted(Label label) {
  constexpr float kLegible = 0.3F;
  constexpr float kClearlyNotBlack = 0.34F;
  if (shades_.empty()) return label;
  const float wanted_light = shade_of(label.paper).light;
  label.paper = nearest(label.paper);
  if (label.blank() && label.paper == kBlack && wanted_light > kClearlyNotBlack) {
    label = {U"::", nearest(kWhite), kBlack};
  } else if (!label.blank()) {
    const Shade ink = shade_of(label.ink);
    const float light = shade_of(label.paper).light;
    const float faintest = label.ink == label.paper ? 0 : 0.05F;
    label.ink = nearest_apart(
        ink, light, std::clamp(0.7F * std::abs(ink.light - wanted_light), faintest, kLegible));
  }
  return label;
}

}  // namespace ngrid
