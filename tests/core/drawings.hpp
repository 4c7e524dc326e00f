// Art as text: a letter a pixel, a dot for transparent, and a space between rows.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "world/art.hpp"

namespace ngrid::test {

inline constexpr Color kRed = Color::from_rgb(0xff0000);
inline constexpr Color kGreen = Color::from_rgb(0x00ff00);
inline constexpr Color kBlue = Color::from_rgb(0x0000ff);

inline constexpr std::array kColors{Color{}, kRed, kGreen, kBlue, kWhite, kBlack};
inline constexpr std::string_view kColorLetters = ".rgbwk?";

inline Art art_of(std::string_view drawing) {
  const int width = std::min(drawing.find(' '), drawing.size());
  Art art({width, static_cast<int>(drawing.size() + 1) / (width + 1)});
  for (int at = 0; at < std::ssize(drawing); ++at) {
    if (drawing[at] == ' ') continue;
    art[{at % (width + 1), at / (width + 1)}] = kColors.at(kColorLetters.find(drawing[at]));
  }
  return art;
}

inline std::string drawing_of(const Art& art) {
  std::string drawing;
  for (std::size_t at = 0; at < art.pixels().size(); ++at) {
    if (at > 0 && at % art.size().width == 0) drawing += ' ';
    const Color color = art.pixels()[at].visible() ? art.pixels()[at] : Color{};
    drawing += kColorLetters[std::find(kColors.begin(), kColors.end(), color) - kColors.begin()];
  }
  return drawing;
}

}  // namespace ngrid::test
