#include "world/options.hpp"

#include "base/error.hpp"

namespace ngrid {
namespace {

template <class Accepts>
std::optional<int> first_choice(const std::vector<Choice>& chain, int mode, Accepts accepts) {
  for (int i = 0; i < std::ssize(chain); ++i) {
    if (((chain[i].modes >> mode) & 1) != 0 && accepts(chain[i].datum)) return i;
  }
  return std::nullopt;
}

Datum datum_at(const std::vector<Choice>& chain, std::optional<int> index) {
  return index ? chain[*index].datum : Datum::kAbsent;
}

}  // namespace

Resolution resolve(int tile, const DisplayOption& option, int mode) {
  const auto has_value = [](Datum datum) { return datum != Datum::kAbsent; };
  Resolution winners{first_choice(option.glyphs, mode, has_value),
                     first_choice(option.faces, mode, has_value),
                     first_choice(option.colors, mode, has_value)};
  const Datum glyph = datum_at(option.glyphs, winners.glyph);
  const Datum face = datum_at(option.faces, winners.face);
  const Datum color = datum_at(option.colors, winners.color);

  const auto need = [&](bool met, std::string_view what) {
    if (!met) throw Error("Tile ", tile, ": ", what, " for the ", kDisplayModes[mode], " display");
  };
  need(glyph != Datum::kMalformed, "the glyph part needs to be a list of (MODE GLYPH)");
  need(face != Datum::kMalformed, "the face part needs to be a list of (MODE FACE)");
  need(color != Datum::kMalformed, "the colour part needs to be a list of (MODE COLOUR)");
  need(glyph != Datum::kColorize || color == Datum::kRgb, "colorize needs a colour [R G B]");
  need(face != Datum::kColorXFace || color == Datum::kRgb, "the face needs a colour [R G B]");
  need(face != Datum::kColorTtyFace || color == Datum::kColorName || color == Datum::kAbsent,
       "the face needs the name of a colour");

  if (glyph == Datum::kMissingImage) {
    winners.glyph =
        first_choice(option.glyphs, mode, [](Datum datum) { return datum == Datum::kCharacter; });
  }
  return winners;
}

}  // namespace ngrid
