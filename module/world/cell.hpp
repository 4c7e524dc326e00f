#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace ngrid {

// A Unicode character, or one of the values that follow them.
using Cell = std::uint32_t;

inline constexpr Cell kEmpty = 0x110000;       // Shows the layer below.
inline constexpr Cell kFirstNamed = 0x110001;  // Tiles that have names.
inline constexpr Cell kFirstLabel = 0x200000;  // Coloured text.

// A value for every cell. Those that games use most, the first 256 characters and named tiles,
// are found by indexing.
template <class T>
class CellMap {
 public:
  explicit CellMap(T fallback = {}) : fallback_(fallback) {}
  bool operator==(const CellMap&) const = default;

  T operator[](Cell cell) const {
    const std::size_t slot = slot_of(cell);
    if (slot < common_.size()) return common_[slot];
    if (rare_.empty()) return fallback_;
    const auto found = rare_.find(cell);
    return found == rare_.end() ? fallback_ : found->second;
  }

  void set(Cell cell, T value) {
    const std::size_t slot = slot_of(cell);
    if (slot >= kMostCommon) {
      rare_[cell] = value;
      return;
    }
    if (slot >= common_.size()) common_.resize(slot + 1, fallback_);
    common_[slot] = value;
  }

 private:
  static constexpr Cell kBytes = 256;
  static constexpr std::size_t kMostCommon = 1 << 16;

  // Other characters wrap round to huge slots.
  static std::size_t slot_of(Cell cell) {
    return cell < kBytes ? cell : std::size_t{kBytes} + Cell{cell - kEmpty};
  }

  T fallback_;
  std::vector<T> common_;
  std::unordered_map<Cell, T> rare_;
};

// Nonzero for the cells that belong.
using CellSet = CellMap<std::uint8_t>;

}  // namespace ngrid
