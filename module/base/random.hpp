#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "base/hash.hpp"

namespace ngrid {

// SplitMix64. The standard distributions differ between libraries, and a seed must give the same
// game everywhere. The state is one number, and is itself a seed.
class Random {
 public:
  explicit Random(std::uint64_t seed = 0) : state_(seed) {}
  std::uint64_t state() const { return state_; }

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  // From 0 to limit - 1, for a positive limit.
  template <class Integer>
  Integer below(Integer limit) {
    const auto wide = static_cast<unsigned __int128>(next()) * static_cast<std::uint64_t>(limit);
    return static_cast<Integer>(wide >> 64);
  }
  int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
  // At least 0 and under 1.
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <class T>
  void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace ngrid
