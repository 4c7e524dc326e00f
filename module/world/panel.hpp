// A box of text over the view: a banner, a menu or a dialogue.
#pragma once

#include <optional>

#include "world/scene.hpp"

namespace ngrid {

struct Panel {
  enum class Place : std::uint8_t { kMiddle, kTop, kBottom, kAway };  // Away from the camera.
  struct Line {
    std::u32string text;
    Color color = kWhite;
    Align align = Align::kCenter;
    bool big = false;
    bool operator==(const Line&) const = default;
  };

  Cell name = 0;
  std::vector<Line> lines;
  std::optional<int> highlight{};
  Place place = Place::kMiddle;
  bool operator==(const Panel&) const = default;
};

}  // namespace ngrid
