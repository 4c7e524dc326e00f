// Motion as printable text, for saved games and clones.
#pragma once

#include <memory>
#include <string>

#include "world/motion.hpp"

namespace ngrid {

// `numbers` holds decimal integers, each followed by a space. A name is an index into the legend.
// The game's functions have a legend of their own, so that they can be vetted.
struct PackedMotion {
  std::vector<Cell> names;
  std::vector<Cell> functions;
  std::string numbers;
};

PackedMotion pack(Motion& motion);
// Throws unless every number is in its range.
std::shared_ptr<Motion> unpack(const PackedMotion& packed);

}  // namespace ngrid
