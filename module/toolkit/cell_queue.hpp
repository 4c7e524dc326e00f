// An exact priority queue of cells, for priorities that never fall below the last one taken.
//
// On a grid, most waiting cells share a few priorities just above the lowest. Those go on a ring
// of stacks, one for each narrow band of priority, and the rest in a heap. Of equal cells the
// newest tends to come first, which heads straight for the goal.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "toolkit/terrain.hpp"

namespace ngrid {

class CellQueue {
 public:
  // Empties the queue. `step` is the length of the cheapest step.
  void restart(Distance lowest, Distance step);

  bool empty() const { return stacked_ == 0 && heap_.empty(); }
  // Of the cell taken last.
  Distance priority() const { return priority_; }

  void push(Point at, Distance priority) {
    const std::size_t band = band_of(priority);
    const bool is_near = (priority >> shift_) - (priority_ >> shift_) < Distance{kBands};
    if (!is_near || priority > links_[tops_[band]].priority) return push_on_heap({priority, at});
    if (free_ == 0) add_link();
    const std::uint32_t link = std::exchange(free_, links_[free_].next);
    links_[link] = {priority, at, std::exchange(tops_[band], link)};
    filled_[band / 64] |= std::uint64_t{1} << band % 64;
    ++stacked_;
  }

  Point pop() {
    if (stacked_ == 0) return pop_from_heap();
    const std::size_t band = first_filled_band();
    Link& top = links_[tops_[band]];
    if (!heap_.empty() && heap_.front().priority < top.priority) return pop_from_heap();
    filled_[band / 64] ^= static_cast<std::uint64_t>(top.next == 0) << band % 64;
    free_ = std::exchange(tops_[band], std::exchange(top.next, free_));
    --stacked_;
    priority_ = top.priority;
    return top.at;
  }

 private:
  static constexpr std::size_t kBands = 2048;
  struct Link {
    Distance priority = INT64_MAX;
    Point at;
    std::uint32_t next = 0;
  };
  struct Waiting {
    Distance priority = 0;
    Point at;
  };

  std::size_t band_of(Distance priority) const { return (priority >> shift_) & (kBands - 1); }
  std::size_t first_filled_band() const {
    const std::size_t start = band_of(priority_);
    std::size_t word = start / 64;
    std::uint64_t bits = filled_[word] >> start % 64 << start % 64;
    while (bits == 0) bits = filled_[word = (word + 1) % filled_.size()];
    return word * 64 + std::countr_zero(bits);
  }
  void add_link();
  void push_on_heap(Waiting entry);
  Point pop_from_heap();
  void sift_up(std::size_t hole, Waiting entry);

  Distance priority_ = 0;
  int shift_ = 0;
  std::vector<Link> links_;  // The first lies under every stack.
  std::uint32_t free_ = 0;
  std::size_t stacked_ = 0;
  std::array<std::uint32_t, kBands> tops_{};
  std::array<std::uint64_t, kBands / 64> filled_{};
  // The standard heap orders ties differently in each library, and so would the paths.
  std::vector<Waiting> heap_;
};

}  // namespace ngrid
