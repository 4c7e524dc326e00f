#include "world/box_index.hpp"

namespace ngrid {

void BoxIndex::reset(std::size_t items, std::size_t expected) {
  const int bits = std::bit_width(expected) + 2;
  nodes_.assign(items, Node{});
  heads_.assign(std::size_t{1} << bits, -1);
  filed_.clear();
  found_.resize(items + 1);
  shift_ = 64 - bits;
  levels_ = 0;
  largest_ = {};
}

void BoxIndex::place(int item, const Box& box) {
  // Room to move, so that a body of one cell is in the same level whether it rests or runs.
  constexpr std::int64_t kSlack = kFineOne / 2;
  const std::int64_t extent =
      std::max(std::int64_t{box.high[0]} - box.low[0], std::int64_t{box.high[1]} - box.low[1]);
  const int level = std::bit_width(std::uint64_t(extent + kSlack - 1));
  const std::uint64_t key = key_of(level, box.low[0] >> level, box.low[1] >> level);
  levels_ |= 1U << level;
  largest_[level] = std::max(largest_[level], extent);
  Node& node = nodes_[item];
  node.box = box;
  if (node.key == key) return;
  if (node.key == 0) {
    filed_.push_back(item);
  } else {
    unlink(node);
  }
  int& head = heads_[slot_of(key)];
  node = {box, key, head, -1};
  if (head >= 0) nodes_[head].previous = item;
  head = item;
}

std::span<const int> BoxIndex::meeting(const Box& area, std::size_t& work) {
  std::size_t squares = 0;
  for (std::uint32_t rest = levels_; rest != 0; rest &= rest - 1) {
    squares += squares_near(area, std::countr_zero(rest)).size().area();
  }
  // Each item is written, and kept only if it counts: a branch here would be hard to predict.
  int* end = found_.data();
  work += std::min(squares, filed_.size());
  if (squares >= filed_.size()) {
    for (const int item : filed_) {
      *end = item;
      end += static_cast<int>(nodes_[item].box.meets(area));
    }
    return {found_.data(), end};
  }
  for (std::uint32_t rest = levels_; rest != 0; rest &= rest - 1) {
    const int level = std::countr_zero(rest);
    const Rect range = squares_near(area, level);
    for (int y = range.y; y < range.bottom(); ++y) {
      for (int x = range.x; x < range.right(); ++x) {
        const std::uint64_t key = key_of(level, x, y);
        for (int item = heads_[slot_of(key)]; item >= 0; item = nodes_[item].next, ++work) {
          *end = item;
          end += static_cast<int>(nodes_[item].box.meets(area)) &
                 static_cast<int>(nodes_[item].key == key);
        }
      }
    }
  }
  return {found_.data(), end};
}

void BoxIndex::unlink(const Node& node) {
  (node.previous < 0 ? heads_[slot_of(node.key)] : nodes_[node.previous].next) = node.next;
  if (node.next >= 0) nodes_[node.next].previous = node.previous;
}

}  // namespace ngrid
