#pragma once

#include <cstdint>

#include "base/color.hpp"

namespace ngrid {

// A face or image, by a number that the editor gave out (negative) or by its colours (positive).
using Style = std::int64_t;

inline Style style_of(Color ink, Color paper) {
  return (Style{1} << 48) | (Style{ink.rgb()} << 24) | paper.rgb();
}

}  // namespace ngrid
