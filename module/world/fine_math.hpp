// Arithmetic on Fine numbers. It uses only integers, so every machine gets the same results.
#pragma once

#include <algorithm>

#include "world/scene.hpp"

namespace ngrid {

using Micros = std::int32_t;
inline constexpr Micros kSecond = 1'000'000;
inline constexpr Micros kLongestSpan = 1800 * kSecond;

constexpr Fine fine(int whole) { return whole * kFineOne; }
constexpr int floor_of(Fine number) { return number >> 16; }

// Well inside the range of a Fine, so that differences, boxes and a step's travel fit too.
inline constexpr Fine kFarthest = fine(8192);
inline constexpr Fine kFastest = fine(4096);
inline constexpr Fine kStrongest = fine(16000);  // Of accelerations and angles.
inline constexpr Fine kFullTurn = fine(360);

constexpr Fine within(std::int64_t number, Fine limit) {
  return static_cast<Fine>(std::clamp<std::int64_t>(number, -limit, limit));
}

// These round toward zero, so that what goes left mirrors what goes right.
constexpr std::int64_t times(std::int64_t number, Fine factor) {
  return number * factor / kFineOne;
}
constexpr Fine share_of(Micros part, Micros whole) {
  return part >= whole ? kFineOne : static_cast<Fine>(std::int64_t{part} * kFineOne / whole);
}

// How much a rate, which is per second, adds up to. It rounds to the nearest.
constexpr Fine over(std::int64_t rate, Micros time) {
  return static_cast<Fine>((rate * time + (rate < 0 ? -kSecond : kSecond) / 2) / kSecond);
}

// Of a product of two Fine numbers. It is 0 for a negative one.
Fine square_root(std::int64_t product);
// A velocity whose angle is in degrees, clockwise from straight up.
Spot velocity_toward(Fine degrees, Fine speed);
Fine speed_of(Spot velocity);
// A velocity in the direction of another; straight up if that has none.
Spot velocity_along(Spot way, Fine speed);

}  // namespace ngrid
