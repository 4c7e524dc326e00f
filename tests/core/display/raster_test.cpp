#include "base/random.hpp"
#include "display/image_file.hpp"
#include "display/mock_emacs.hpp"

namespace ngrid {
namespace {

TEST_CASE("A raster has the lowest resolution that loses nothing") {
  Palette palette;
  const LookId flat = palette.add({Shows::kPicture, Art::flat(kWhite)});
  const LookId bevel = palette.add({Shows::kPicture, Art::bevel(kWhite, kBlack, kBlack)});
  const auto get_size = [&](LookId second, Size tile, bool scalable) {
    return Raster({{2, 1}, {flat, second}}, palette, tile, scalable).get_size();
  };
  CHECK(get_size(flat, {8, 17}, true) == Size{2, 1});
  CHECK(get_size(bevel, {24, 24}, true) == Size{16, 8});
  CHECK(get_size(bevel, {20, 20}, true) == Size{40, 20});
  CHECK(get_size(flat, {24, 24}, false) == Size{48, 24});
}

TEST_CASE("A raster has the same pixels as a TIFF and as a PPM, in few colours or many") {
  Random random(3);
  for (const int look_count : {1, 85, 86}) {
    Palette palette;
    for (int i = 0; i < 3 * look_count; i += 3) {
      palette.add({Shows::kPicture, Art::bevel(Color::from_rgb(0x10203 * i), Color::from_rgb(i + 1),
                                               Color::from_rgb(0x10000 * (i + 2)))});
    }
    TileBatch batch{{50, 30}, std::vector<LookId>(1500)};
    for (LookId& look : batch.looks) look = 1 + random.below(look_count);
    const Raster raster(batch, palette, {16, 16}, true);
    std::string tiff;
    std::string ppm;
    CHECK(encode_image_file(raster, true, tiff) == ImageType::kTiff);
    CHECK(encode_image_file(raster, false, ppm) == ImageType::kPpm);
    // A palette holds 256 colours.
    CHECK((2 * tiff.size() < ppm.size()) == (look_count < 86));
    CHECK((decode_tiff(tiff).pixels() == decode_ppm(ppm).pixels()));
    CHECK(decode_ppm(ppm).cut({392, 232, 8, 8}).pixels() ==
          palette[batch.looks.back()].art.pixels());
  }
}

TEST_CASE("Art that is shown smaller keeps a trace of each thin line") {
  for (int column = 0; column < 16; ++column) {
    Art art({16, 16}, kBlack);
    for (int y = 0; y < 16; ++y) art[{column, y}] = kWhite;
    Palette palette;
    const Raster raster({{1, 1}, {palette.add({Shows::kPicture, art})}}, palette, {4, 4}, false);
    CHECK(raster.get_tile_pixels()[8 + column / 4].red == 64);
  }
}

}  // namespace
}  // namespace ngrid
