// The drawings of the pixel font. Each is its rows from the top, with a space between them.
#pragma once

#include <span>
#include <string_view>

namespace ngrid {

struct GlyphDrawing {
  char32_t character;
  int top;  // The first row, counted down from the top of a capital.
  std::string_view rows;
};

// Each of `letters` is the same letter of `bases` with this mark over it, or under it if `below`.
struct AccentDrawing {
  std::string_view rows;
  std::u32string_view letters;
  std::u32string_view bases;
  bool below = false;
};

// Capitals are seven pixels high.
std::span<const GlyphDrawing> usual_glyphs();
// Capitals are five pixels high.
std::span<const GlyphDrawing> small_glyphs();
// In place of the small ones that are over three pixels wide, where there is no room for those.
std::span<const GlyphDrawing> narrow_glyphs();
std::span<const AccentDrawing> accents();

}  // namespace ngrid
