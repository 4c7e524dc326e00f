#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace ngrid {

// The finalizer of SplitMix64 (Steele, Lea and Flood, 2014).
inline std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

template <class... Numbers>
std::uint64_t hash_of(Numbers... numbers) {
  std::uint64_t hash = 0;
  ((hash = scramble(hash + static_cast<std::uint64_t>(numbers) + 1)), ...);
  return hash;
}

// Differs between standard libraries, so it must not be stored or steer a game.
template <class T>
std::uint64_t hash_bytes(std::span<T> items) {
  return std::hash<std::string_view>{}(
      {reinterpret_cast<const char*>(items.data()), items.size_bytes()});
}

}  // namespace ngrid
