// Drawing on an opaque picture. Everything is clipped to it.
#pragma once

#include "world/art.hpp"
#include "world/scene.hpp"

namespace ngrid {

// Art, and what is known about it that makes it quick to draw.
struct Stamp {
  enum class Cover : std::uint8_t { kNone, kCutOut, kBlended, kWhole };

  Stamp() = default;
  explicit Stamp(Art drawing);

  Art art;
  Cover cover = Cover::kNone;
};

// How a stamp is drawn when it is more than copied.
struct Pose {
  static constexpr int kLargestSide = 8192;

  Rect area;      // Which it is stretched to fill, before it is turned.
  Fine turn = 0;  // Clockwise, about the centre.
  Tint tint{};
  int opacity = 255;
};

void fill_pixels(Art& picture, Rect area, Color color, int opacity = 255);
void draw_stamp(Art& picture, const Stamp& stamp, Point at);
void draw_posed(Art& picture, const Art& art, const Pose& pose);
// Copies all of a picture, each pixel as a square.
Art enlarged(const Art& picture, int times);

}  // namespace ngrid
