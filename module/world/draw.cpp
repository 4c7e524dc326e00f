#include "world/draw.hpp"

#include "base/error.hpp"
#include "base/shapes.hpp"

namespace ngrid {

void draw_outline(Grid& grid, Rect area, Cell value) {
  trace_outline(area, [&](Rect part) { grid.fill(part, value); });
}

void draw_line(Grid& grid, Point from, Point to, Cell value) {
  trace_line(grid.size(), from, to, [&](Point at) { grid.plot(at, value); });
}

void draw_circle(Grid& grid, Point center, int radius, Cell value, bool filled) {
  trace_circle(grid.size(), center, radius, filled, [&](Rect part) { grid.fill(part, value); });
}

void flood_fill(Grid& grid, Point start, Cell value) {
  if (!grid.contains(start) || grid[start] == value) return;
  const Cell old = grid[start];
  for (std::vector seeds{start}; !seeds.empty();) {
    const Point seed = seeds.back();
    seeds.pop_back();
    const auto row = grid.row(seed.y);
    if (row[seed.x] != old) continue;
    int left = seed.x;
    int right = seed.x + 1;
    while (left > 0 && row[left - 1] == old) --left;
    while (right < grid.width() && row[right] == old) ++right;
    grid.fill({left, seed.y, right - left, 1}, value);
    for (const int y : {seed.y - 1, seed.y + 1}) {
      if (y < 0 || y == grid.height()) continue;
      const auto next = grid.row(y);
      for (int x = left; x < right; ++x) {
        if (next[x] == old && (x == left || next[x - 1] != old)) seeds.push_back({x, y});
      }
    }
  }
}

void copy_area(const Grid& source, Rect area, Grid& target, Point to) {
  const Point shift = to - area.origin();
  const Rect readable = area.clipped(source.size());
  const Rect written =
      Rect{readable.x + shift.x, readable.y + shift.y, readable.width, readable.height}.clipped(
          target.size());
  std::vector<Cell> line;
  for (int i = 0; i < written.height; ++i) {
    const int y = shift.y > 0 ? written.bottom() - 1 - i : written.y + i;
    const auto from = source.row(y - shift.y).subspan(written.x - shift.x, written.width);
    line.assign(from.begin(), from.end());
    std::copy(line.begin(), line.end(), target.edit_row(y).begin() + written.x);
  }
}

void scroll(Grid& grid, Point by, std::optional<Cell> filler) {
  const auto [width, height] = grid.size();
  if (grid.size().area() == 0) return;
  const Rect whole{0, 0, width, height};
  if (filler) {
    copy_area(grid, whole, grid, by);
    grid.fill({by.x < 0 ? width + by.x : 0, 0, std::abs(by.x), height}, *filler);
    grid.fill({0, by.y < 0 ? height + by.y : 0, width, std::abs(by.y)}, *filler);
    return;
  }
  const Grid before = grid;
  const Point shift{(by.x % width + width) % width, (by.y % height + height) % height};
  for (const Point wrap : {Point{0, 0}, {width, 0}, {0, height}, {width, height}}) {
    copy_area(before, whole, grid, shift - wrap);
  }
}

void assign_cells(Grid& grid, std::span<const Cell> cells) {
  if (cells.size() != grid.size().area()) {
    throw Error("The ", grid.width(), "x", grid.height(), " grid takes ", grid.size().area(),
                " cells, not ", cells.size());
  }
  for (int y = 0; y < grid.height(); ++y) {
    const auto row = cells.subspan(grid.size().index({0, y}), grid.width());
    if (!std::equal(row.begin(), row.end(), grid.row(y).begin())) {
      std::copy(row.begin(), row.end(), grid.edit_row(y).begin());
    }
  }
}

}  // namespace ngrid
