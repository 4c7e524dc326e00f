// The colours that a terminal has, and the nearest of them to the eye.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "world/tileset.hpp"

namespace ngrid {

class TerminalColors {
 public:
  // With none listed, the terminal has every colour.
  explicit TerminalColors(const std::vector<Color>& colors = {});

  Color nearest(Color color);
  // In the terminal's colours, with its text still legible and its ground still told from black.
  Label adapted(Label label);

 private:
  // A colour in Oklab (Ottosson, 2020), where equal distances look about equal.
  struct Shade {
    Color color;
    float light;
    float a;
    float b;
  };

  static Shade shade_of(Color color);
  // Among those whose lightness differs from `light` by `contrast` at least.
  Color nearest_apart(const Shade& wanted, float light, float contrast) const;

  std::vector<Shade> shades_;
  std::unordered_map<std::uint32_t, Color> known_;
};

}  // namespace ngrid
