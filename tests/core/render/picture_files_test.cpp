#include "render/picture_files.hpp"

#include "catch.hpp"
#include "drawings.hpp"
#include "world/image_formats.hpp"

using namespace ngrid;
using namespace ngrid::test;

#ifdef NGRID_WITH_PNG
TEST_CASE("A PNG reads back as the picture") {
  CHECK(drawing_of(read_png(write_png(art_of("rgb wkr"))).value()) == "rgb wkr");
}
#endif

#ifdef NGRID_WITH_GIF
#include <gif_lib.h>

namespace {

// Each whole picture, with its time.
std::vector<std::pair<Art, int>> played(std::string_view bytes) {
  GifFileType* file = DGifOpen(
      &bytes,
      [](GifFileType* from, GifByteType* to, int length) {
        auto& rest = *static_cast<std::string_view*>(from->UserData);
        const auto count = rest.copy(reinterpret_cast<char*>(to), length);
        rest.remove_prefix(count);
        return static_cast<int>(count);
      },
      nullptr);
  REQUIRE((file != nullptr && DGifSlurp(file) == GIF_OK));
  std::vector<std::pair<Art, int>> frames;
  Art screen({file->SWidth, file->SHeight});
  for (int number = 0; number < file->ImageCount; ++number) {
    const SavedImage& image = file->SavedImages[number];
    const GifImageDesc& part = image.ImageDesc;
    for (int i = 0; i < part.Width * part.Height; ++i) {
      const GifColorType color = part.ColorMap->Colors[image.RasterBits[i]];
      screen[{part.Left + i % part.Width, part.Top + i / part.Width}] = {color.Red, color.Green,
                                                                         color.Blue, 255};
    }
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(file, number, &control);
    frames.emplace_back(screen, control.DelayTime);
  }
  DGifCloseFile(file, nullptr);
  return frames;
}

}  // namespace

TEST_CASE("A GIF plays its pictures exactly, and holds one that stays the same") {
  GifWriter gif;
  for (const char* drawing : {"rrr rrr", "rrr rgr", "rrr rgr", "brr rgw", "k"})
    gif.add(art_of(drawing), 4);
  std::string seen;
  for (const auto& [art, time] : played(gif.finish()))
    seen += drawing_of(art) + "/" + std::to_string(time) + ", ";
  CHECK(seen == "rrr rrr/4, rrr rgr/8, brr rgw/4, kkk kkk/4, ");
  CHECK_THROWS(gif.finish());
}

TEST_CASE("A picture of thousands of colours keeps each close") {
  Art art({64, 64});
  for (int i = 0; i < 4096; ++i)
    art[{i % 64, i / 64}] = Color::from_rgb((i % 64 * 4) << 16 | (i / 64 * 4));
  GifWriter gif;
  gif.add(art, 4);
  const Art shown = played(gif.finish()).at(0).first;
  int worst = 0;
  for (int i = 0; i < 4096; ++i) {
    const Color one = art.pixels()[i];
    const Color other = shown.pixels()[i];
    worst = std::max({worst, std::abs(one.red - other.red), std::abs(one.blue - other.blue)});
  }
  CHECK(worst <= 24);
}
#endif
