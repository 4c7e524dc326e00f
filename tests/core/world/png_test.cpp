#include "base/error.hpp"
#include "base/random.hpp"
#include "catch.hpp"
#include "drawings.hpp"
#include "world/image_formats.hpp"

using namespace ngrid;
using namespace ngrid::test;
using namespace std::string_literals;

namespace {

enum ColorType : char { kGray = 0, kRgb = 2, kIndexed = 3, kRgba = 6 };

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

std::string chunk(const std::string& type, const std::string& data) {
  std::uint32_t crc = ~0U;
  for (const unsigned char byte : type + data) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xedb88320);
  }
  return big_endian(data.size()) + type + data + big_endian(~crc);
}

// A zlib stream of one block that is not compressed, for fewer than 256 bytes.
std::string stored(const std::string& data) {
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const unsigned char byte : data) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  const auto length = static_cast<char>(data.size());
  return "\x78\x01\x01"s + length + '\0' + static_cast<char>(~length) + '\xff' + data +
         big_endian((high << 16) | low);
}

std::string png_of(Size size, char depth, ColorType type, const std::vector<std::string>& rows,
                   const std::string& other_chunks = "") {
  std::string data;
  for (const std::string& row : rows) data += '\0' + row;
  const std::string header =
      big_endian(size.width) + big_endian(size.height) + depth + char{type} + "\0\0\0"s;
  return "\x89PNG\r\n\x1a\n" + chunk("IHDR", header) + other_chunks + chunk("IDAT", stored(data)) +
         chunk("IEND", "");
}

std::string sample() {
  return png_of({2, 2}, 8, kRgb, {"\xff\0\0\0\xff\0"s, "\0\0\xff\xff\xff\xff"s});
}

}  // namespace

#ifdef NGRID_WITH_PNG

TEST_CASE("Each kind of PNG gives its pixels") {
  const auto drawing_in = [](const std::string& png) { return drawing_of(read_png(png).value()); };
  CHECK(drawing_in(sample()) == "rg bw");
  CHECK(drawing_in(png_of({3, 1}, 1, kGray, {"\xa0"})) == "wkw");
  CHECK(drawing_in(png_of({2, 1}, 8, kIndexed, {"\1\0"s},
                          chunk("PLTE", "\xff\0\0\0\0\xff"s) + chunk("tRNS", "\0"s))) == "b.");
  CHECK(read_png(png_of({1, 1}, 8, kRgba, {"\x10\x20\x30\x40"})).value()[{0, 0}] ==
        Color{0x10, 0x20, 0x30, 0x40});
}

TEST_CASE("A PNG has the same colours at 16 bits as at 8") {
  CHECK(read_png(png_of({1, 1}, 16, kRgb, {"\x10\x10\x80\x80\xc0\xc0"})).value()[{0, 0}] ==
        Color::from_rgb(0x1080c0));
}

TEST_CASE("A PNG that is too large, cut short or not a PNG is refused") {
  CHECK_THROWS_WITH(read_png(png_of({5000, 90000}, 8, kRgb, {})),
                    "A picture cannot be 5000x90000: each side is from 1 to 4096");
  CHECK_THROWS_AS(read_png(png_of({-1, 1}, 8, kRgb, {})), Error);
  CHECK_THROWS_AS(read_png(png_of({4096, 4096}, 8, kRgb, {"abc"})), Error);
  CHECK_THROWS_AS(read_png("GIF89a, and then some"), Error);
  const std::string png = sample();
  for (std::size_t length = 0; length < png.size() - chunk("IEND", "").size(); ++length) {
    REQUIRE_THROWS_AS(read_png(png.substr(0, length)), Error);
  }
}

TEST_CASE("A PNG with a wrong byte is refused") {
  Random random(1);
  for (std::size_t at = 0; at < sample().size() - chunk("IEND", "").size(); ++at) {
    std::string png = sample();
    png[at] = static_cast<char>(png[at] ^ random.between(1, 255));
    CAPTURE(at);
    REQUIRE_THROWS_AS(read_png(png), Error);
  }
}

#else

TEST_CASE("Without libpng a PNG is left to the editor") { CHECK_FALSE(read_png(sample())); }

#endif
