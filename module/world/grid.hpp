#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "world/cell.hpp"

namespace ngrid {

// Cells, and a record of when each row last changed, which any number of readers can follow.
class Grid {
 public:
  static constexpr int kLargestSide = 4096;

  // Throws unless a grid may have this size.
  static void check_size(Size size);

  Grid() = default;
  Grid(Size size, Cell blank) { reset(size, blank); }

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  bool contains(Point at) const { return size_.contains(at); }
  void check(Point at) const {
    if (!contains(at)) refuse(at);
  }

  // Unchecked.
  Cell operator[](Point at) const { return cells_[size_.index(at)]; }
  std::span<const Cell> cells() const { return cells_; }
  std::span<const Cell> row(int y) const { return cells().subspan(size_.index({0, y}), width()); }

  Cell get(Point at) const {
    check(at);
    return (*this)[at];
  }
  void set(Point at, Cell value) {
    if (get(at) != value) edit_row(at.y)[at.x] = value;
  }
  // Like set, but ignores a point outside the grid.
  void plot(Point at, Cell value) {
    if (contains(at)) set(at, value);
  }

  // Records the row as changed.
  std::span<Cell> edit_row(int y) {
    rows_[y] = {++revision_, kMixed};
    return std::span(cells_).subspan(size_.index({0, y}), width());
  }

  // Clips. Whole rows that hold the value already cost nothing, so a large layer clears quickly.
  void fill(Rect area, Cell value);
  void clear(Cell value) { fill({0, 0, width(), height()}, value); }
  void reset(Size size, Cell blank);
  // Like assignment, but readers see every row as changed.
  void take(Grid other);

  // Grows with every change, a reset included.
  std::uint64_t revision() const { return revision_; }
  bool row_changed_since(int y, std::uint64_t revision) const {
    return rows_[y].revision > revision;
  }

 private:
  static constexpr Cell kMixed = ~Cell{0};
  struct RowState {
    std::uint64_t revision;
    Cell only_value;
  };

  [[noreturn]] void refuse(Point at) const;

  Size size_;
  std::vector<Cell> cells_;
  std::vector<RowState> rows_;
  std::uint64_t revision_ = 0;
};

}  // namespace ngrid
