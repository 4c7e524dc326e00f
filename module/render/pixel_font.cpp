#include "render/pixel_font.hpp"

#include <array>
#include <numeric>

#include "render/canvas.hpp"
#include "render/glyphs.hpp"

namespace ngrid {
namespace {

struct Glyph {
  int width = 0;
  std::vector<Point> dots;  // From the top left of a capital, row by row.

  int top() const { return dots.empty() ? 0 : dots.front().y; }
  int bottom() const { return dots.empty() ? 0 : dots.back().y + 1; }
};
using Glyphs = std::unordered_map<char32_t, Glyph>;

constexpr int kAccentRoom = 2;

Glyph glyph_from(std::string_view rows, int top) {
  Glyph glyph{static_cast<int>(std::min(rows.find(' '), rows.size())), {}};
  for (int at = 0; at < std::ssize(rows); ++at) {
    if (rows[at] == '#')
      glyph.dots.push_back({at % (glyph.width + 1), top + at / (glyph.width + 1)});
  }
  return glyph;
}

// The first row that is the same as the one above it, or else the third.
int spare_row(const Glyph& letter) {
  std::array<unsigned, 16> rows{};
  for (const Point dot : letter.dots) rows.at(dot.y) |= 1U << dot.x;
  for (int row = 1; row < letter.bottom(); ++row) {
    if (rows.at(row) == rows.at(row - 1)) return row;
  }
  return 2;
}

// A tall letter gives up a row, to leave a gap under the mark.
Glyph accented(Glyph letter, const AccentDrawing& accent, bool may_shorten) {
  const Glyph mark = glyph_from(accent.rows, 0);
  if (may_shorten && !accent.below && letter.top() == 0) {
    const int row = spare_row(letter);
    std::erase_if(letter.dots, [row](Point dot) { return dot.y == row; });
    for (Point& dot : letter.dots) dot.y += int{dot.y < row};
  }
  const Point corner{
      (letter.width - mark.width) / 2,
      accent.below ? letter.bottom() : std::max(letter.top() - 1 - mark.bottom(), -kAccentRoom)};
  for (const Point dot : mark.dots) letter.dots.push_back(dot + corner);
  std::stable_sort(letter.dots.begin(), letter.dots.end(),
                   [](Point one, Point other) { return one.y < other.y; });
  return letter;
}

Glyphs glyphs_from(std::initializer_list<std::span<const GlyphDrawing>> tables, bool may_shorten) {
  constexpr std::u32string_view kAlike = U"\u00a0\u00ad‘’“”−";
  constexpr std::u32string_view kModels = U" -''\"\"-";
  Glyphs glyphs;
  for (const auto table : tables) {
    for (const GlyphDrawing& one : table) glyphs[one.character] = glyph_from(one.rows, one.top);
  }
  for (const AccentDrawing& accent : accents()) {
    for (std::size_t i = 0; i < accent.letters.size(); ++i) {
      glyphs[accent.letters[i]] = accented(glyphs.at(accent.bases[i]), accent, may_shorten);
    }
  }
  for (std::size_t i = 0; i < kAlike.size(); ++i) glyphs[kAlike[i]] = glyphs.at(kModels[i]);
  return glyphs;
}

const Glyphs& usual_font() {
  static const Glyphs glyphs = glyphs_from({usual_glyphs()}, true);
  return glyphs;
}

// It borrows the symbols that have no small drawing.
const Glyphs& small_font() {
  static const Glyphs glyphs = [] {
    Glyphs own = glyphs_from({small_glyphs()}, false);
    for (auto [character, glyph] : usual_font()) {
      for (Point& dot : glyph.dots) --dot.y;
      own.try_emplace(character, std::move(glyph));
    }
    return own;
  }();
  return glyphs;
}

const Glyphs& narrow_font() {
  static const Glyphs glyphs = glyphs_from({small_glyphs(), narrow_glyphs()}, false);
  return glyphs;
}

const Glyph& glyph_in(const Glyphs& font, char32_t character) {
  const auto found = font.find(character);
  return found != font.end() ? found->second : font.at(U'\ufffd');
}

void draw_glyph(Art& picture, const Glyph& glyph, Point corner, int scale, Color ink, int opacity) {
  for (const Point dot : glyph.dots) {
    fill_pixels(picture, {corner.x + dot.x * scale, corner.y + dot.y * scale, scale, scale}, ink,
                opacity);
  }
}

// Each letter has an equal share of the width. It moves up or down as far as it must to fit.
std::optional<Art> letters_in_square(const Glyphs& font, std::u32string_view text, int side,
                                     int scale, Color ink, Color paper) {
  if (scale == 0) return std::nullopt;
  const int count = static_cast<int>(text.size());
  const int common = side % count == 0 ? std::gcd(side / count, scale) : 1;
  side /= common;
  scale /= common;
  Art art({side, side}, paper);
  const int share = side / count;
  const int middle = (side - font.at(U'H').bottom() * scale) / 2;
  int left = 0;
  for (const char32_t character : text) {
    const auto found = font.find(character);
    if (found == font.end()) return std::nullopt;
    const Glyph& glyph = found->second;
    if (glyph.width * scale > share || (glyph.bottom() - glyph.top()) * scale > side) {
      return std::nullopt;
    }
    const int x = left + (share - glyph.width * scale) / 2;
    const int y = std::clamp(middle, -glyph.top() * scale, side - glyph.bottom() * scale);
    draw_glyph(art, glyph, {x, y}, scale, ink, 255);
    left += share;
  }
  return art;
}

}  // namespace

bool PixelFont::has_all(std::u32string_view text) {
  return std::all_of(text.begin(), text.end(), [](char32_t character) {
    return character < 0xa0 || character == U'\ufeff' || usual_font().contains(character);
  });
}

Advance PixelFont::advance() const {
  return [&font = small_ ? small_font() : usual_font(), scale = scale_](int pen, char32_t letter) {
    return pen + (glyph_in(font, letter).width + 1) * scale;
  };
}

int PixelFont::width_of(std::u32string_view line) const {
  return std::max(text_length(line, advance()) - scale_, 0);
}

void PixelFont::draw(Art& picture, std::u32string_view line, Point corner, Color ink,
                     int opacity) const {
  if (corner.y >= picture.size().height || corner.y + 2 * line_height() < 0) return;
  const Glyphs& font = small_ ? small_font() : usual_font();
  for (const char32_t character : line) {
    if (corner.x >= picture.size().width) break;
    const Glyph& glyph = glyph_in(font, character);
    draw_glyph(picture, glyph, {corner.x, corner.y + kAccentRoom * scale_}, scale_, ink, opacity);
    corner.x += (glyph.width + 1) * scale_;
  }
}

void draw_cramped(Art& picture, std::u32string_view text, Point corner, int side, Color ink) {
  constexpr int kBorrowed = 5;
  constexpr int kLeastSpace = 4;
  const PixelFont font(0);
  corner.y += (side - 5) / 2 - kAccentRoom;
  int free = std::min(corner.x, 0);
  for (int start = 0, end = 0; start < std::ssize(text); start = end + 1) {
    end = static_cast<int>(std::min(text.find(U' ', start), text.size()));
    const std::u32string_view word = text.substr(start, end - start);
    if (word.empty()) continue;
    const int room = (end - start) * side / 2 - 1;
    const int spare = room - font.width_of(word);
    const bool wide = word.find_first_of(U"mwMW") != std::u32string::npos && spare >= -kBorrowed;
    const int left = std::max(corner.x + start * side / 2 + (wide ? spare / 2 : 0), free);
    free = left + (wide ? room - spare : room) + kLeastSpace;
    if (wide) font.draw(picture, word, {left, corner.y}, ink, 255);
    for (int i = 0; !wide && i < std::ssize(word); ++i) {
      const auto narrow = narrow_font().find(word[i]);
      const Glyph& glyph =
          narrow != narrow_font().end() ? narrow->second : glyph_in(small_font(), word[i]);
      draw_glyph(picture, glyph,
                 {left + i * side / 2 + (3 - glyph.width) / 2, corner.y + kAccentRoom}, 1, ink,
                 255);
    }
  }
}

std::optional<Art> letter_art(std::u32string_view text, Color ink, Color paper, int side) {
  if (text.empty() || text.size() > 2) return std::nullopt;
  const auto in = [&](const Glyphs& font, int square, int scale) {
    return letters_in_square(font, text, square, scale, ink, paper);
  };
  std::optional<Art> art;
  if (text.size() == 1) art = in(usual_font(), 8, 1);
  // Most letters need six pixels with their gap, and a few need eight.
  if (!art) art = in(usual_font(), side, side / kRoomySide);
  if (!art) art = in(usual_font(), side, side / 16);
  if (!art) art = in(narrow_font(), 8, 1);
  return art;
}

}  // namespace ngrid
