// Cells as one string. The editor is slow to change face, so long runs get a face, and each cell
// of a short run becomes a private character that its display table maps to coloured glyphs.
#pragma once

#include <optional>
#include <unordered_map>
#include <utility>

#include "render/palette.hpp"

namespace ngrid {

struct TextLine {
  struct Run {
    int start;
    int end;
    Style style;
  };
  std::u32string text;
  std::vector<Run> runs;
};

class GlyphCodes {
 public:
  static constexpr char32_t kFirst = 0x100000;  // The second private use plane.
  static constexpr std::size_t kMost = 0xfffe;

  struct Definition {
    char32_t code;
    std::u32string text;
    Style style;
  };

  // Nothing once the codes have run out.
  std::optional<char32_t> code_of(LookId look, const Palette& palette);
  std::size_t size() const { return by_key_.size(); }
  void set_limit(std::size_t limit) { limit_ = std::min(limit, kMost); }
  // Codes that the editor has yet to put in its table.
  std::vector<Definition> take_new() { return std::exchange(new_, {}); }

 private:
  std::unordered_map<std::uint64_t, char32_t> by_key_;
  std::vector<Definition> new_;
  std::size_t limit_ = kMost;
};

TextLine compose_text(std::span<const LookId> looks, const Palette& palette, GlyphCodes& codes);

}  // namespace ngrid
