// ngrid's own font, for Latin letters and the symbols that games use most.
#pragma once

#include <optional>
#include <string_view>

#include "world/art.hpp"
#include "world/lettering.hpp"

namespace ngrid {

class PixelFont {
 public:
  static constexpr int kLargestSize = 32;

  // Size 0 is the small font. From 1, it is the usual font enlarged that many times.
  explicit PixelFont(int size, int zoom = 1)
      : small_(size == 0), scale_(std::max(size, 1) * zoom) {}

  // A character that it lacks is drawn as a box.
  static bool has_all(std::u32string_view text);

  int scale() const { return scale_; }
  int line_height() const { return (small_ ? 8 : 11) * scale_; }
  // Each letter is followed by a gap of `scale` pixels.
  Advance advance() const;
  int width_of(std::u32string_view line) const;
  // The corner is that of the line, which has room for accents over the capitals.
  void draw(Art& picture, std::u32string_view line, Point corner, Color ink, int opacity) const;

 private:
  bool small_;
  int scale_;
};

// Under this side, a cell's half has no room for the usual font.
inline constexpr int kRoomySide = 12;
// Writes a row of cells' text in the small font, two letters to each `side`. A word with wide
// letters, such as m, borrows room from its narrow ones and from the spaces around it.
void draw_cramped(Art& picture, std::u32string_view text, Point corner, int side, Color ink);

// One character centred in a tile, or two side by side, in the best font for a tile that is shown
// `side` pixels across. Nothing if the font lacks one of them.
std::optional<Art> letter_art(std::u32string_view text, Color ink, Color paper, int side);

}  // namespace ngrid
