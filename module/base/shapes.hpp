// Shapes as rectangles to fill, for cells and pixels alike. The work is bounded by `bounds`, but
// `fill` must clip.
#pragma once

#include <cmath>
#include <cstdint>

#include "base/geometry.hpp"

namespace ngrid {

template <class Fill>
void trace_outline(Rect area, Fill fill) {
  if (area.width <= 0 || area.height <= 0) return;
  fill(Rect{area.x, area.y, area.width, 1});
  if (area.height > 1) fill(Rect{area.x, area.bottom() - 1, area.width, 1});
  fill(Rect{area.x, area.y + 1, 1, area.height - 2});
  if (area.width > 1) fill(Rect{area.right() - 1, area.y + 1, 1, area.height - 2});
}

template <class Plot>
void trace_line(Size bounds, Point from, Point to, Plot plot) {
  const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
  const auto along = [steep](Point at) { return steep ? Point{at.y, at.x} : at; };
  from = along(from);
  to = along(to);
  if (from.x > to.x) std::swap(from, to);
  const double slope = from.x == to.x ? 0 : static_cast<double>(to.y - from.y) / (to.x - from.x);
  const int last = std::min(to.x, (steep ? bounds.height : bounds.width) - 1);
  for (int x = std::max(from.x, 0); x <= last; ++x) {
    plot(along({x, from.y + static_cast<int>(std::lround(slope * (x - from.x)))}));
  }
}

template <class Fill>
void trace_circle(Size bounds, Point center, int radius, bool filled, Fill fill) {
  // How far the disc reaches from its middle in a row, or -1 in a row that misses it.
  const auto reach = [radius](std::int64_t dy) {
    const std::int64_t room = std::int64_t{radius} * (radius + 1) - dy * dy;
    return room < 0 ? -1 : static_cast<int>(std::sqrt(static_cast<double>(room)));
  };
  const int last = std::min(center.y + radius, bounds.height - 1);
  for (int y = std::max(center.y - radius, 0); y <= last; ++y) {
    const int dy = std::abs(y - center.y);
    const int outer = reach(dy);
    const int inner = filled ? 0 : std::min(reach(dy + 1) + 1, outer);
    if (inner == 0) {
      fill(Rect{center.x - outer, y, 2 * outer + 1, 1});
    } else {
      fill(Rect{center.x - outer, y, outer - inner + 1, 1});
      fill(Rect{center.x + inner, y, outer - inner + 1, 1});
    }
  }
}

}  // namespace ngrid
