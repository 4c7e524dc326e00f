// The curves that a tween can follow.
#pragma once

#include <array>

#include "world/fine_math.hpp"

namespace ngrid {

enum Ease : std::int32_t { kLinear, kEaseIn, kEaseOut, kEaseInOut, kBack, kBounce, kElastic };
inline constexpr std::array kEaseNames{"linear", "in",     "out",    "in-out",
                                       "back",   "bounce", "elastic"};

// How far along a tween is when a share of its time has passed. Some curves overshoot.
Fine eased(Ease ease, Fine share);

}  // namespace ngrid
