// A picture on a terminal. The character ▀ shows one pixel in its ink and another in its paper.
#pragma once

#include "render/painter.hpp"

namespace ngrid {

// Each look is one column.
class HalfBlocks {
 public:
  explicit HalfBlocks(TerminalColors colors) : colors_(std::move(colors)) {}

  // Starts a painting of `size`, with the picture's corner at a column and line of it.
  Painting paint(const Art& picture, Point corner, Size size);
  // Writes over the two columns of a cell. With no paper, the text keeps the picture's colours.
  void write(Painting& painting, Point cell, const Label& label, const Columns& columns);
  const Palette& palette() const { return palette_; }

 private:
  LookId look_of(std::uint64_t key, const Label& label, Color ground);

  TerminalColors colors_;
  Palette palette_;
  std::vector<Color> grounds_{kBlack};  // By look.
  std::unordered_map<std::uint64_t, LookId> looks_;
};

}  // namespace ngrid
