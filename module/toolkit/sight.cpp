#include "toolkit/sight.hpp"

#include <array>
#include <cmath>

#include "base/error.hpp"

namespace ngrid {
namespace {

// Columns per row, as an exact fraction.
struct Slope {
  int columns;
  int rows;
};
Slope left_edge(int depth, int column) { return {2 * column - 1, 2 * depth}; }

// The light between two slopes, about to fall on the row at a depth.
struct Beam {
  int depth;
  Slope left;
  Slope right;

  // A cell that the beam only grazes is left out. Adding the depth keeps each dividend positive.
  int first_column() const {
    return (2 * depth * (left.columns + left.rows) + left.rows) / (2 * left.rows) - depth;
  }
  int last_column() const {
    return depth - (2 * depth * (right.rows - right.columns) + right.rows) / (2 * right.rows);
  }
  bool is_left_of_beam(int column) const { return column * left.rows < depth * left.columns; }
  bool is_right_of_beam(int column) const { return column * right.rows > depth * right.columns; }
};

// A row or a column of the grid.
struct Line {
  const Cell* middle;
  std::ptrdiff_t step;

  Cell operator[](int column) const { return middle[column * step]; }

  // The first column, up to one past the last, that holds another value than this one.
  int end_of_run(int column, int last) const {
    const auto change = [&, value = (*this)[column]](int ahead) {
      return (*this)[column + ahead] ^ value;
    };
    while (column + 3 <= last && (change(0) | change(1) | change(2) | change(3)) == 0) column += 4;
    while (column <= last && change(0) == 0) ++column;
    return column;
  }
};

constexpr std::array<Point, 4> kFacings{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
Point sideways(Point facing) { return {std::abs(facing.y), std::abs(facing.x)}; }
int along(Point offset, Point way) { return offset.x * way.x + offset.y * way.y; }

class Shadowcaster {
 public:
  Shadowcaster(const Grid& grid, const CellSet& opaque, Point eye, double radius, Poll& poll)
      : grid_(grid), opaque_(opaque), eye_(eye), poll_(poll) {
    grid.check(eye);
    if (std::isnan(radius) || radius < 0) throw Error("The radius of sight must be 0 or more");
    radius = std::min(radius, kEndlessSight);
    radius_ = static_cast<int>(radius);
    radius_squared_ = static_cast<int>(radius * radius);
  }

  // Calls `show(depth, first, last)` for each run of cells that is seen in one quarter of the view.
  template <class Show>
  void cast(Point facing, Beam beam, int deepest, Show show) {
    const Point side = sideways(facing);
    const Point far = Point{grid_.width() - 1, grid_.height() - 1} - eye_;
    deepest = std::min({deepest, radius_, std::max(along(far, facing), -along(eye_, facing))});
    const std::ptrdiff_t row_step = along({1, grid_.width()}, facing);
    const std::ptrdiff_t column_step = along({1, grid_.width()}, side);
    const Cell* const eye = &grid_.cells()[grid_.size().index(eye_)];
    for (beams_.assign(1, beam); !beams_.empty();) {
      beam = beams_.back();
      beams_.pop_back();
      int checked_to = 0;
      bool is_plain = false;
      for (bool lit = true; lit && beam.depth <= deepest; ++beam.depth) {
        const int reach = half_chord(beam.depth);
        const int first = std::max({beam.first_column(), -reach, -along(eye_, side)});
        const int last = std::min({beam.last_column(), reach, along(far, side)});
        if (first > last) break;
        poll_(last - first + 1);
        const Line row{eye + beam.depth * row_step, column_step};
        show(beam.depth, beam.is_left_of_beam(first) && is_clear(row[first]) ? first + 1 : first,
             beam.is_right_of_beam(last) && is_clear(row[last]) ? last - 1 : last);
        if (beam.depth >= checked_to) {
          is_plain = last - first >= kBand && beam.depth + kBand <= deepest + 1 &&
                     is_plain_band(facing, beam);
          if (last - first >= kBand) checked_to = beam.depth + kBand;
        }
        lit = is_plain || split(beam, row, first, last);
      }
    }
  }

 private:
  static constexpr int kBand = 16;

  bool is_clear(Cell cell) const { return opaque_[cell] == 0; }

  // Whether the next kBand rows under a beam hold one clear value. This reads along the grid's own
  // rows whichever way the beam faces, which over open ground is several times quicker.
  bool is_plain_band(Point facing, const Beam& beam) const {
    const Beam end{beam.depth + kBand - 1, beam.left, beam.right};
    const int first = std::min(beam.first_column(), end.first_column());
    const int count = std::max(beam.last_column(), end.last_column()) - first + 1;
    const int nearest = facing.x + facing.y > 0 ? beam.depth : -end.depth;
    const Rect band = (facing.x == 0 ? Rect{eye_.x + first, eye_.y + nearest, count, kBand}
                                     : Rect{eye_.x + nearest, eye_.y + first, kBand, count})
                          .clipped(grid_.size());
    const Cell ground = grid_[band.origin()];
    for (int y = band.y; y < band.bottom(); ++y) {
      Cell differences = 0;
      for (const Cell cell : grid_.row(y).subspan(band.x, band.width)) differences |= cell ^ ground;
      if (differences != 0) return false;
    }
    return is_clear(ground);
  }

  int half_chord(int depth) const {
    const int room = radius_squared_ - depth * depth;
    return room >= depth * depth ? depth : static_cast<int>(std::sqrt(room));
  }

  // Queues the light that passes each gap in a row. That of a gap at the row's end stays in `beam`.
  bool split(Beam& beam, Line row, int first, int last) {
    for (int column = first;;) {
      while (column <= last && !is_clear(row[column])) ++column;
      if (column > last) return false;
      if (column > first) beam.left = left_edge(beam.depth, column);
      while (column <= last && is_clear(row[column])) column = row.end_of_run(column, last);
      if (column > last) return true;
      beams_.push_back({beam.depth + 1, beam.left, left_edge(beam.depth, column)});
    }
  }

  const Grid& grid_;
  const CellSet& opaque_;
  Point eye_;
  Poll& poll_;
  int radius_ = 0;
  int radius_squared_ = 0;
  std::vector<Beam> beams_;
};

std::vector<Point> cells_of(const std::vector<Rect>& strips) {
  std::size_t count = 0;
  for (const Rect& strip : strips) count += strip.size().area();
  std::vector<Point> cells(count);
  Point* out = cells.data();
  for (const Rect strip : strips) {
    if (strip.height == 1) {
      for (int x = strip.x; x < strip.right(); ++x) *out++ = {x, strip.y};
    } else {
      for (int y = strip.y; y < strip.bottom(); ++y) *out++ = {strip.x, y};
    }
  }
  return cells;
}

}  // namespace

std::vector<Point> field_of_view(const Grid& grid, const CellSet& opaque, Point eye, double radius,
                                 Poll& poll) {
  Shadowcaster caster(grid, opaque, eye, radius, poll);
  std::vector<Rect> seen;
  seen.reserve(64);
  seen.push_back({eye.x, eye.y, 1, 1});
  // Neighbouring quarters share a diagonal. Each diagonal has a bit here, by depth.
  std::vector<std::uint8_t> listed(std::min(grid.width(), grid.height()));
  for (const Point facing : kFacings) {
    const Point side = sideways(facing);
    const auto is_repeat = [&](int depth, int sign) {
      const int bit = 1 << ((facing.x + side.x * sign + 1) + (facing.y + side.y * sign + 1) / 2);
      return ((listed[depth] ^= bit) & bit) == 0;
    };
    caster.cast(facing, {1, {-1, 1}, {1, 1}}, Grid::kLargestSide,
                [&](int depth, int first, int last) {
                  if (first > last) return;
                  if (first == -depth && is_repeat(depth, -1)) ++first;
                  if (last == depth && is_repeat(depth, 1)) --last;
                  if (first > last) return;
                  seen.push_back({eye.x + facing.x * depth + side.x * first,
                                  eye.y + facing.y * depth + side.y * first,
                                  1 + side.x * (last - first), 1 + side.y * (last - first)});
                });
  }
  return cells_of(seen);
}

bool in_sight(const Grid& grid, const CellSet& opaque, Point eye, Point target, double radius) {
  Poll never;
  Shadowcaster caster(grid, opaque, eye, radius, never);
  grid.check(target);
  bool seen = eye == target;
  for (const Point facing : kFacings) {
    const int depth = along(target - eye, facing);
    const int column = along(target - eye, sideways(facing));
    if (seen || depth < std::abs(column)) continue;
    const Beam at_target{1, column == -depth ? Slope{-1, 1} : left_edge(depth, column),
                         column == depth ? Slope{1, 1} : left_edge(depth, column + 1)};
    caster.cast(facing, at_target, depth, [&](int row, int first, int last) {
      seen = seen || (row == depth && first <= column && column <= last);
    });
  }
  return seen;
}

}  // namespace ngrid
