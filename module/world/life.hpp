#pragma once

#include <string_view>

#include "world/grid.hpp"

namespace ngrid {

struct LifeRule {
  // From the usual notation, in which Conway's is B3/S23.
  static LifeRule parse(std::string_view notation);

  // A bit for each count of neighbours.
  std::uint32_t born = 0;
  std::uint32_t survives = 0;
};

// One generation. Cells that die become `dead`; others that are not `alive` stay until born.
// Returns how many are alive.
std::int64_t step_life(Grid& grid, LifeRule rule, Cell alive, Cell dead, bool wrap);

}  // namespace ngrid
