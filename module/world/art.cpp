#include "world/art.hpp"

#include <array>
#include <numeric>

#include "base/error.hpp"

namespace ngrid {

Art::Art(Size size, Color color) : size_(size) {
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > kLargestSide) {
    throw Error("A picture cannot be ", size.width, "x", size.height, ": each side is from 1 to ",
                kLargestSide);
  }
  pixels_.assign(size.area(), color);
}

template <class PixelAt>
Art Art::generate(Size size, PixelAt pixel_at) {
  Art art(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) art[{x, y}] = pixel_at(Point{x, y});
  }
  return art;
}

Art Art::bevel(Color light, Color middle, Color dark) {
  constexpr int kLast = 7;
  return generate({kLast + 1, kLast + 1}, [=](Point at) {
    if (at.x == kLast || at.y == kLast) return dark;
    return at.x == 0 || at.y == 0 ? light : middle;
  });
}

bool Art::opaque() const {
  return std::all_of(pixels_.begin(), pixels_.end(), [](Color c) { return c.alpha == 255; });
}

Color Art::mean_color() const {
  std::array<std::uint64_t, 3> sums{};
  std::uint64_t weight = 0;
  for (const Color pixel : pixels_) {
    const std::uint64_t alpha = pixel.alpha;
    sums = {sums[0] + pixel.red * alpha, sums[1] + pixel.green * alpha,
            sums[2] + pixel.blue * alpha};
    weight += alpha;
  }
  if (weight == 0) return {};
  return Color::from_rgb((sums[0] / weight << 16) | (sums[1] / weight << 8) | (sums[2] / weight));
}

Art Art::cut(Rect area) const {
  if (area.clipped(size_) != area) {
    throw Error("The ", area.width, "x", area.height, " pixels at (", area.x, ", ", area.y,
                ") are outside the ", size_.width, "x", size_.height, " picture");
  }
  return generate(area.size(), [&](Point at) { return (*this)[at + area.origin()]; });
}

Art Art::averaged(Size size) const {
  const Size from = size_;
  // In units of which a pixel of the result has `from`, and one of the art has `to`.
  const auto overlap = [](int at, int source, int from_side, int to_side) {
    return std::min((at + 1) * from_side, (source + 1) * to_side) -
           std::max(at * from_side, source * to_side);
  };
  Art result(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      std::array<std::uint64_t, 3> sums{};
      for (int v = y * from.height / size.height; v * size.height < (y + 1) * from.height; ++v) {
        for (int u = x * from.width / size.width; u * size.width < (x + 1) * from.width; ++u) {
          const std::uint64_t weight = std::int64_t{overlap(x, u, from.width, size.width)} *
                                       overlap(y, v, from.height, size.height);
          const Color pixel = (*this)[{u, v}];
          sums = {sums[0] + pixel.red * weight, sums[1] + pixel.green * weight,
                  sums[2] + pixel.blue * weight};
        }
      }
      std::uint32_t rgb = 0;
      for (const std::uint64_t sum : sums) rgb = (rgb << 8) | (sum + from.area() / 2) / from.area();
      result[{x, y}] = Color::from_rgb(rgb);
    }
  }
  return result;
}

Art Art::resized(Size size) const {
  if (size == size_) return *this;
  // Sampling at the centre of each pixel treats opposite edges alike.
  const auto source = [](int at, int from, int to) { return (2 * at + 1) * from / (2 * to); };
  return generate(size, [&](Point at) {
    return (
        *this)[{source(at.x, size_.width, size.width), source(at.y, size_.height, size.height)}];
  });
}

Art Art::turned_clockwise() const {
  return generate({size_.height, size_.width},
                  [&](Point at) { return (*this)[{at.y, size_.height - 1 - at.x}]; });
}

Art Art::mirrored() const {
  return generate(size_, [&](Point at) { return (*this)[{size_.width - 1 - at.x, at.y}]; });
}

Art Art::tinted(Color color, int amount) const {
  return generate(size_, [&](Point at) { return (*this)[at].toward(color, amount); });
}

Art Art::over(const Art& below) const {
  if (opaque()) return *this;
  const auto common = [](int one, int other) {
    constexpr int kFinest = 128;
    return std::min(std::lcm(one, other), std::max({one, other, kFinest}));
  };
  const Size size{common(size_.width, below.size_.width), common(size_.height, below.size_.height)};
  const Art top = resized(size);
  const Art bottom = below.resized(size);
  return generate(size, [&](Point at) {
    return bottom[at].visible() ? bottom[at].toward(top[at], top[at].alpha) : top[at];
  });
}

}  // namespace ngrid
