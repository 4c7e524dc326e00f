#pragma once

#include <cstdint>

namespace ngrid {

// Opaque, or wholly transparent as it is by default.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;
  bool operator==(const Color&) const = default;

  static constexpr Color from_rgb(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
  }
  std::uint32_t rgb() const { return (red << 16) | (green << 8) | blue; }
  bool visible() const { return alpha != 0; }
  // From 0 to 255, roughly as the eye has it.
  int brightness() const { return (3 * red + 6 * green + blue) / 10; }

  // AMOUNT of the way to another colour, out of 255.
  Color toward(Color other, int amount) const {
    const auto mix = [amount](int from, int to) {
      return static_cast<std::uint8_t>(from + (to - from) * amount / 255);
    };
    return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), alpha};
  }
};

inline constexpr Color kBlack = Color::from_rgb(0);
inline constexpr Color kWhite = Color::from_rgb(0xffffff);

}  // namespace ngrid
