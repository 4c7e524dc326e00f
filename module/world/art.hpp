// The pixels of a tile. Alpha may be partial here, as it is in PNG files.
#pragma once

#include <vector>

#include "base/color.hpp"
#include "base/geometry.hpp"

namespace ngrid {

class Art {
 public:
  static constexpr int kLargestSide = 4096;

  Art() = default;
  explicit Art(Size size, Color color = {});
  static Art flat(Color color) { return Art({1, 1}, color); }
  // gamegrid's tile, whose rim is an eighth of its width.
  static Art bevel(Color light, Color middle, Color dark);

  Size size() const { return size_; }
  const std::vector<Color>& pixels() const { return pixels_; }
  Color operator[](Point at) const { return pixels_[size_.index(at)]; }
  Color& operator[](Point at) { return pixels_[size_.index(at)]; }

  bool opaque() const;
  // Of the pixels that show; transparent if none does.
  Color mean_color() const;

  Art cut(Rect area) const;
  Art resized(Size size) const;
  // Each pixel is the mean of the art that it covers, so that thin lines fade but stay.
  Art averaged(Size size) const;
  Art turned_clockwise() const;
  Art mirrored() const;
  Art tinted(Color color, int amount) const;
  // At a resolution that keeps the detail of both.
  Art over(const Art& below) const;

 private:
  template <class PixelAt>
  static Art generate(Size size, PixelAt pixel_at);

  Size size_;
  std::vector<Color> pixels_;
};

}  // namespace ngrid
