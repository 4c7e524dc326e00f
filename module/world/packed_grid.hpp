// A grid as printable text, for snapshots and saved games.
#pragma once

#include <string>

#include "world/grid.hpp"

namespace ngrid {

// `runs` holds pairs of numbers: an index into the legend, then a length. A number is written five
// bits a character, lowest first, as '0' plus the bits, plus 32 when more follow.
struct PackedGrid {
  Size size;
  std::vector<Cell> legend;
  std::string runs;
};

PackedGrid pack(const Grid& grid);
// Throws if the runs do not fill the size exactly.
Grid unpack(const PackedGrid& packed);

}  // namespace ngrid
