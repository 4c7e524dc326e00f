#pragma once

#include <algorithm>
#include <cstddef>

namespace ngrid {

struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
};

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
  std::size_t area() const { return static_cast<std::size_t>(width) * height; }
  bool contains(Point at) const { return at.x >= 0 && at.y >= 0 && at.x < width && at.y < height; }
  // Where a point is in row-major storage of this size.
  std::size_t index(Point at) const { return static_cast<std::size_t>(at.y) * width + at.x; }
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  bool operator==(const Rect&) const = default;
  int right() const { return x + width; }
  int bottom() const { return y + height; }
  Point origin() const { return {x, y}; }
  Size size() const { return {width, height}; }

  // The part that lies inside an area of this size; all zero if there is none.
  Rect clipped(Size bounds) const {
    const int left = std::max(x, 0);
    const int top = std::max(y, 0);
    const Rect inside{left, top, std::min(right(), bounds.width) - left,
                      std::min(bottom(), bounds.height) - top};
    return inside.width > 0 && inside.height > 0 ? inside : Rect{};
  }
};

}  // namespace ngrid
