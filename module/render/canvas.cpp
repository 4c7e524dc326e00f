#include "render/canvas.hpp"

#include <bit>
#include <cstring>
#include <span>

namespace ngrid {
namespace {

// As words, several pixels go through the processor at once.
void copy_visible(const Color* __restrict from, Color* __restrict to, int count) {
  constexpr auto kAlpha = std::bit_cast<std::uint32_t>(Color{0, 0, 0, 255});
  for (int x = 0; x < count; ++x) {
    std::uint32_t top = 0;
    std::uint32_t below = 0;
    std::memcpy(&top, from + x, sizeof top);
    std::memcpy(&below, to + x, sizeof below);
    const std::uint32_t shown = (top & kAlpha) != 0 ? top : below;
    std::memcpy(static_cast<void*>(to + x), &shown, sizeof shown);
  }
}

// A width known when compiling lets the common sizes be copied with no loop or call.
template <int kWidth>
void copy_stamp(const Stamp& stamp, const Color* from, Color* to, int stride, Size size) {
  const int width = kWidth != 0 ? kWidth : size.width;
  const int step = stamp.art.size().width;
  const Stamp::Cover cover = stamp.cover;
  for (int y = 0; y < size.height; ++y, from += step, to += stride) {
    if (cover == Stamp::Cover::kWhole) {
      std::memcpy(to, from, width * sizeof(Color));
    } else if (cover == Stamp::Cover::kCutOut) {
      copy_visible(from, to, width);
    } else {
      for (int x = 0; x < width; ++x) to[x] = to[x].toward(from[x], from[x].alpha);
    }
  }
}

// A polynomial in whole numbers, which is exact at the quarter turns.
std::int64_t sine_of_turn(Fine turn) {
  const std::int64_t within = (turn & (kFineOne / 2 - 1)) * std::int64_t{4};
  const std::int64_t x = within > kFineOne ? std::int64_t{2} * kFineOne - within : within;
  const std::int64_t square = x * x >> 16;
  const std::int64_t height =
      x * (102'913 - (square * (42'081 - (square * 4'704 >> 16)) >> 16)) >> 16;
  return (turn & (kFineOne / 2)) != 0 ? -height : height;
}

}  // namespace

Stamp::Stamp(Art drawing) : art(std::move(drawing)) {
  const auto any = [this](auto test) {
    return std::any_of(art.pixels().begin(), art.pixels().end(), test);
  };
  if (any([](Color pixel) { return pixel.visible() && pixel.alpha < 255; })) {
    cover = Cover::kBlended;
  } else if (any([](Color pixel) { return pixel.visible(); })) {
    cover = art.opaque() ? Cover::kWhole : Cover::kCutOut;
  }
}

void fill_pixels(Art& picture, Rect area, Color color, int opacity) {
  area = area.clipped(picture.size());
  if (opacity == 0) return;
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::span row(&picture[{area.x, y}], area.width);
    if (opacity == 255) {
      std::fill(row.begin(), row.end(), color);
    } else {
      for (Color& pixel : row) pixel = pixel.toward(color, opacity);
    }
  }
}

void draw_stamp(Art& picture, const Stamp& stamp, Point at) {
  const Size size = stamp.art.size();
  const Rect area = Rect{at.x, at.y, size.width, size.height}.clipped(picture.size());
  if (area.width == 0 || stamp.cover == Stamp::Cover::kNone) return;
  auto* copy = &copy_stamp<0>;
  if (area.width == 8) copy = &copy_stamp<8>;
  if (area.width == 16) copy = &copy_stamp<16>;
  copy(stamp, &stamp.art.pixels()[size.index(area.origin() - at)], &picture[area.origin()],
       picture.size().width, area.size());
}

void draw_posed(Art& picture, const Art& art, const Pose& pose) {
  const auto [left, top, width, height] = pose.area;
  if (width <= 0 || height <= 0) return;
  const std::int64_t sine = sine_of_turn(pose.turn);
  const std::int64_t cosine = sine_of_turn(pose.turn % kFineOne + kFineOne / 4);
  const auto growth = [&](std::int64_t along, std::int64_t across) {
    const std::int64_t turned = (std::abs(cosine) * along + std::abs(sine) * across) >> 16;
    return static_cast<int>(turned - along) / 2 + int{sine != 0};
  };
  const Point margin{growth(width, height), growth(height, width)};
  const Rect area =
      Rect{left - margin.x, top - margin.y, width + 2 * margin.x, height + 2 * margin.y}.clipped(
          picture.size());
  // Places in the art are in 2^-20ths of its pixels, and offsets from the centre in half pixels.
  const Size size = art.size();
  const std::int64_t across = (std::int64_t{size.width} << 20) / width;
  const std::int64_t down = (std::int64_t{size.height} << 20) / height;
  const std::int64_t dx = 2 * std::int64_t{area.x - left} + 1 - width;
  for (int y = area.y; y < area.bottom(); ++y) {
    const std::int64_t dy = 2 * std::int64_t{y - top} + 1 - height;
    std::int64_t u = (dx * cosine + dy * sine + (std::int64_t{width} << 16)) * across >> 17;
    std::int64_t v = (dy * cosine - dx * sine + (std::int64_t{height} << 16)) * down >> 17;
    for (Color& below : std::span(&picture[{area.x, y}], area.width)) {
      const Point from{static_cast<int>(u >> 20), static_cast<int>(v >> 20)};
      u += cosine * across >> 16;
      v -= sine * down >> 16;
      if (!size.contains(from) || !art[from].visible()) continue;
      Color color = art[from];
      if (pose.tint.amount != 0) color = color.toward(pose.tint.color, pose.tint.amount);
      const bool hides = color.alpha == 255 && pose.opacity == 255;
      below = hides ? color : below.toward(color, color.alpha * pose.opacity / 255);
    }
  }
}

Art enlarged(const Art& picture, int times) {
  const Size size = picture.size();
  Art result({size.width * times, size.height * times});
  for (int y = 0; y < size.height; ++y) {
    Color* row = &result[{0, y * times}];
    for (int x = 0; x < size.width; ++x) {
      std::fill_n(&result[{x * times, y * times}], times, picture[{x, y}]);
    }
    for (int copy = 1; copy < times; ++copy) {
      std::copy_n(row, size.width * times, &result[{0, y * times + copy}]);
    }
  }
  return result;
}

}  // namespace ngrid
