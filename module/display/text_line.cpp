#include "display/text_line.hpp"

namespace ngrid {

std::optional<char32_t> GlyphCodes::code_of(LookId look, const Palette& palette) {
  const auto found = by_key_.find(palette.key(look));
  if (found != by_key_.end()) return found->second;
  if (by_key_.size() >= limit_) return std::nullopt;
  const auto code = static_cast<char32_t>(kFirst + by_key_.size());
  by_key_.emplace(palette.key(look), code);
  new_.push_back({code, palette[look].text, palette[look].style});
  return code;
}

TextLine compose_text(std::span<const LookId> looks, const Palette& palette, GlyphCodes& codes) {
  constexpr std::size_t kShortestRun = 12;
  TextLine line;
  line.text.reserve(looks.size());
  for (std::size_t first = 0, end = 0; first < looks.size(); first = end) {
    const Style style = palette[looks[first]].style;
    while (end < looks.size() && palette[looks[end]].style == style) ++end;
    const bool is_short = style != 0 && end - first < kShortestRun;
    const int start = static_cast<int>(line.text.size());
    bool needs_face = false;
    for (const LookId look : looks.subspan(first, end - first)) {
      const bool coded = is_short || palette[look].needs_code;
      if (const auto code = coded ? codes.code_of(look, palette) : std::nullopt) {
        line.text += *code;
      } else {
        line.text += palette[look].text;
        needs_face = style != 0;
      }
    }
    if (needs_face) line.runs.push_back({start, static_cast<int>(line.text.size()), style});
  }
  return line;
}

}  // namespace ngrid
