#include "world/grid.hpp"

#include "base/error.hpp"

namespace ngrid {

void Grid::check_size(Size size) {
  if (std::min(size.width, size.height) < 0 || std::max(size.width, size.height) > kLargestSide) {
    throw Error("A grid cannot be ", size.width, "x", size.height, ": each side is from 0 to ",
                kLargestSide);
  }
}

void Grid::reset(Size size, Cell blank) {
  check_size(size);
  // Both are allocated first, so that running out of memory leaves the grid as it was.
  std::vector<Cell> cells(size.area(), blank);
  std::vector<RowState> rows(size.height, {++revision_, blank});
  cells_ = std::move(cells);
  rows_ = std::move(rows);
  size_ = size;
}

void Grid::take(Grid other) {
  other.revision_ = std::max(revision_, other.revision_) + 1;
  for (RowState& row : other.rows_) row.revision = other.revision_;
  *this = std::move(other);
}

void Grid::fill(Rect area, Cell value) {
  const Rect inside = area.clipped(size_);
  for (int y = inside.y; y < inside.bottom(); ++y) {
    if (rows_[y].only_value == value) continue;
    std::fill_n(edit_row(y).begin() + inside.x, inside.width, value);
    if (inside.width == width()) rows_[y].only_value = value;
  }
}

void Grid::refuse(Point at) const {
  throw Error("Cell (", at.x, ", ", at.y, ") is outside the ", width(), "x", height(), " grid");
}

}  // namespace ngrid
