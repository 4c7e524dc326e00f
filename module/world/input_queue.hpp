// Keys wait here for the tick. The caller keeps each key in the slot that `push` names.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/error.hpp"

namespace ngrid {

class InputQueue {
 public:
  static constexpr int kSlots = 16;

  // A full queue refuses a key, or with `newest_wins` lets it replace the last one.
  InputQueue(int capacity, bool newest_wins) : capacity_(capacity), newest_wins_(newest_wins) {
    if (capacity < 1 || capacity > kSlots) {
      throw Error("An input queue holds from 1 to ", kSlots, " keys, not ", capacity);
    }
  }

  // A `repeat` of the last key waiting is dropped, so holding a key leaves no backlog.
  std::optional<int> push(std::int64_t key, bool repeat = true) {
    if (repeat && length_ > 0 && keys_[last_slot()] == key) return std::nullopt;
    if (length_ < capacity_) {
      ++length_;
    } else if (!newest_wins_) {
      return std::nullopt;
    }
    keys_[last_slot()] = key;
    return last_slot();
  }

  std::optional<int> pop() {
    if (length_ == 0) return std::nullopt;
    const int slot = first_;
    first_ = (first_ + 1) % kSlots;
    --length_;
    return slot;
  }

 private:
  int last_slot() const { return (first_ + length_ - 1) % kSlots; }

  int capacity_;
  bool newest_wins_;
  std::array<std::int64_t, kSlots> keys_{};
  int first_ = 0;
  int length_ = 0;
};

}  // namespace ngrid
