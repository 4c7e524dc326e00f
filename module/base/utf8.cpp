#include "base/utf8.hpp"

#include <algorithm>
#include <bit>

namespace ngrid {

std::u32string decode_utf8(std::string_view bytes) {
  // Without branches, both loops for ASCII are vectorized.
  if (std::ranges::fold_left(
          bytes, 0U, [](unsigned bits, unsigned char byte) { return bits | byte; }) < 0x80) {
    return {bytes.begin(), bytes.end()};
  }
  std::u32string text(bytes.size(), 0);
  std::size_t length = 0;
  for (const unsigned char byte : bytes) {
    const int marks = std::countl_one(byte);
    const char32_t bits = byte & (0x7fU >> marks);
    if (marks == 1 && length > 0) {
      text[length - 1] = (text[length - 1] << 6) | bits;
    } else {
      text[length++] = bits;
    }
  }
  text.resize(length);
  return text;
}

std::string encode_utf8(std::u32string_view text) {
  std::string bytes;
  bytes.reserve(text.size());
  for (const char32_t code : text) {
    int following = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
    bytes += static_cast<char>(following == 0 ? code
                                              : (0xff80U >> following) | (code >> (6 * following)));
    while (following-- > 0) bytes += static_cast<char>(0x80 | ((code >> (6 * following)) & 0x3f));
  }
  return bytes;
}

}  // namespace ngrid
