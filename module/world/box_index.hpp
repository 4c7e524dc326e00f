// Finds the boxes near a place, in a time that does not depend on how many are elsewhere.
//
// It is a hierarchy of loose grids in one hash table. A box is filed once, under its top left
// corner, in the finest grid whose squares are as large as it is.
#pragma once

#include <bit>

#include "world/body.hpp"

namespace ngrid {

class BoxIndex {
 public:
  // Empties the index, and makes room for the items under `items`, of which `expected` are used.
  void reset(std::size_t items, std::size_t expected);
  std::size_t capacity() const { return nodes_.size(); }

  // Files an item, or moves it.
  void place(int item, const Box& box);

  // The items whose boxes meet an area, until the next call. Adds the comparisons made to `work`.
  std::span<const int> meeting(const Box& area, std::size_t& work);

 private:
  struct Node {
    Box box{};
    std::uint64_t key = 0;  // Zero until it is filed.
    int next = -1;
    int previous = -1;
  };

  // A square of a level is 2 to that power across.
  static std::uint64_t key_of(int level, int x, int y) {
    return std::uint64_t(level) << 32 | std::uint32_t(y & 0xffff) << 16 | (x & 0xffff);
  }
  std::size_t slot_of(std::uint64_t key) const { return key * 0x9e3779b97f4a7c15 >> shift_; }
  Rect squares_near(const Box& area, int level) const {
    const int left = (std::int64_t{area.low[0]} - largest_[level] + 1) >> level;
    const int top = (std::int64_t{area.low[1]} - largest_[level] + 1) >> level;
    return {left, top, ((area.high[0] - 1) >> level) - left + 1,
            ((area.high[1] - 1) >> level) - top + 1};
  }
  void unlink(const Node& node);

  std::vector<Node> nodes_;
  std::vector<int> heads_;
  std::vector<int> filed_;
  std::vector<int> found_;
  int shift_ = 0;
  std::uint32_t levels_ = 0;                // A bit for each that is in use.
  std::array<std::int64_t, 32> largest_{};  // The longest side of a box in each level.
};

}  // namespace ngrid
