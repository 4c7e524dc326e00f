// A view of a stage as one picture.
#pragma once

#include "render/depth.hpp"
#include "render/stamp_cache.hpp"

namespace ngrid {

// Text that was left out of a picture, for the editor to write over it.
struct Inscription {
  Point at;  // In pixels: the middle of its first line, at the left of its box.
  Color ink;
  Caption caption;
  bool follows = false;  // It goes on from the note before.
};

struct Lens {
  Outlook outlook;
  Fine side;  // The pixels along a cell.
  bool draws_letters = true;

  int pixels(std::int64_t length) const {
    return static_cast<int>((length * side + (std::int64_t{1} << 31)) >> 32);
  }
  Point pixels(Spot spot) const { return {pixels(spot.x), pixels(spot.y)}; }
  Size picture_size() const {
    return {std::max(pixels(outlook.size.x), 1), std::max(pixels(outlook.size.y), 1)};
  }
};

class Compositor {
 public:
  // Draws all but the panels. `unit` is the pixels along a cell that the game draws for.
  void compose(const Stage& stage, Layers layers, const Lens& lens, int unit, Art& picture,
               std::vector<Inscription>& notes);

 private:
  StampCache stamps_;
  Scene cast_;
};

}  // namespace ngrid
