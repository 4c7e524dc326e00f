#include "render/thumbnail.hpp"

#include <algorithm>

namespace ngrid {

std::string thumbnail(const Art& art, Size box, TerminalColors& colors) {
  Art framed(box, Color::from_rgb(0x0b0b12));
  if (const Size own = art.size(); own.area() > 0) {
    const Size size{std::clamp(own.width * box.height / own.height, 1, box.width),
                    std::clamp(own.height * box.width / own.width, 1, box.height)};
    const Art fitted = size.width < own.width ? art.averaged(size) : art.resized(size);
    const Point corner{(box.width - size.width) / 2, (box.height - size.height) / 2};
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) framed[{corner.x + x, corner.y + y}] = fitted[{x, y}];
    }
  }
  std::string bytes;
  for (const Color pixel : framed.pixels()) {
    const auto rgb = colors.nearest(pixel).rgb();
    for (const int shift : {16, 8, 0}) bytes += static_cast<char>(rgb >> shift);
  }
  return bytes;
}

}  // namespace ngrid
