// gamegrid's display options: for each tile, three chains of (modes, value) choices.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ngrid {

inline constexpr std::array<const char*, 6> kDisplayModes{"glyph",     "color-x",  "mono-x",
                                                          "color-tty", "mono-tty", "emacs-tty"};

// What resolution needs to know of a choice's value.
enum class Datum : std::uint8_t {
  kAbsent,
  kCharacter,
  kColorize,
  kImage,
  kMissingImage,
  kColorXFace,
  kColorTtyFace,
  kRgb,
  kColorName,
  kOther,
  kMalformed  // The chain breaks off here.
};

struct Choice {
  std::uint8_t modes = 0;  // A bit for each of kDisplayModes.
  Datum datum = Datum::kAbsent;
};

struct DisplayOption {
  std::vector<Choice> glyphs;
  std::vector<Choice> faces;
  std::vector<Choice> colors;
};

// The index of the winner in each chain.
struct Resolution {
  std::optional<int> glyph;
  std::optional<int> face;
  std::optional<int> color;
};

// The first choice that has the mode and a value wins, but a missing image gives way to the first
// character after it. Throws, naming the tile and the part, if the winners cannot be shown.
Resolution resolve(int tile, const DisplayOption& option, int mode);

}  // namespace ngrid
