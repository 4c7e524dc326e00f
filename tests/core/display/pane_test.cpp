// Frames go to a model of Emacs, and what it would show is compared with them cell by cell.
#include "base/random.hpp"
#include "display/mock_emacs.hpp"

namespace ngrid {
namespace {

using enum BackendKind;

TEST_CASE("Emacs ends up showing every frame, busy or quiet") {
  const BackendKind kind = GENERATE(kImages28, kImages30, kCanvas);
  Random random(1);
  const auto below = [&](std::size_t limit) { return static_cast<int>(random.below(limit)); };
  for (int round = 0; round < 12; ++round) {
    MockEmacs emacs(kind, round % 3 < 2 ? Shows::kPicture : Shows::kText,
                    {1 + below(40), 1 + below(80)}, round % 5 == 0 ? 4 : 1);
    std::vector<LookId>& looks = emacs.frame.looks;
    const LookId lowest = round % 4 < 2 ? 1 : Palette::kBufferLook;
    for (int step = 0; step < 30; ++step) {
      for (int count = below(3) == 0 ? 2000 : below(4); count > 0; --count) {
        looks[below(looks.size())] = lowest + below(MockEmacs::kColorCount);
      }
      if (below(3) == 0) std::ranges::rotate(looks, looks.begin() + emacs.frame.rows[0].length);
      emacs.viewport.cursor = below(2) == 0 ? std::optional(below(2000)) : std::nullopt;
      emacs.show();
      if (below(4) == 0) emacs.clear_image_cache();
      REQUIRE(emacs.read_screen() == looks);
    }
  }
}

TEST_CASE(
    "An image that is shown again has its own file, though there are more images than files") {
  MockEmacs emacs(kImages28, Shows::kPicture, {8, 30}, 8);
  emacs.viewport.top.reset();
  Random random(2);
  for (int step = 0; step < 150; ++step) {
    for (int count = 0; count < 10; ++count) {
      // Each row is one of 512.
      const std::size_t first = 8 * random.below(30);
      for (std::size_t x = 0; x < 3; ++x) emacs.frame.looks[first + x] = 1 + random.below(8);
    }
    emacs.show();
    if (step % 5 == 0) emacs.clear_image_cache();
    REQUIRE(emacs.read_screen() == emacs.frame.looks);
    REQUIRE(emacs.cache.size() <= ImageBackend::kMaxUnusedImages + 60);
  }
  CHECK(emacs.counts.flushes > 0);
}

TEST_CASE("An unchanged frame changes nothing") {
  MockEmacs emacs(GENERATE(kImages28, kCanvas), Shows::kPicture, {60, 30}, 8);
  CHECK(emacs.show() > 0);
  const std::size_t pixels = emacs.counts.pixels;
  CHECK(emacs.show() == 0);
  CHECK(emacs.counts.pixels == pixels);
}

TEST_CASE("Thin rows that change all over the board are one image") {
  MockEmacs emacs(kImages28, Shows::kPicture, {320, 240});
  emacs.viewport.tile = {3, 3};
  Random random(3);
  for (int step = 0; step < 4; ++step) {
    for (std::size_t row = 0; row < 240; row += 4) {
      emacs.frame.looks[row * 320 + random.below(320)] = 2;
    }
    emacs.show();
  }
  CHECK(emacs.slots.size() == 1);
}

TEST_CASE("Tiles of large art move without a new image") {
  MockEmacs emacs(GENERATE(kImages28, kCanvas), Shows::kPicture, {8, 8});
  emacs.viewport.tile = {64, 64};
  emacs.frame.looks.assign(64, emacs.palette.add({Shows::kPicture, Art({64, 64}, kWhite)}));
  emacs.frame.looks[0] = 1;
  CHECK(emacs.show() == 64);
  const ImageHandle moving = emacs.slots.at(0).image;
  std::swap(emacs.frame.looks[0], emacs.frame.looks[63]);
  CHECK(emacs.show() == 2);
  CHECK(emacs.slots.at(63).image == moving);
  CHECK(emacs.counts.images == 2);
}

TEST_CASE("Cells far outside the window are not composed") {
  MockEmacs emacs(GENERATE(kImages28, kCanvas), Shows::kPicture, {4000, 2});
  emacs.show();
  CHECK(emacs.slots.at(0).image->size.width < 130);
}

TEST_CASE("Ready art replaces a frame, and a frame replaces it") {
  MockEmacs emacs(GENERATE(kImages28, kCanvas), Shows::kPicture, {8, 8});
  emacs.viewport.top.reset();
  emacs.show();
  const Art art = Art::bevel(kWhite, Color::from_rgb(0x123456), kBlack);
  REQUIRE(emacs.apply(emacs.pane.show_art(art, 7, {32, 32}, 1, 72, *emacs.backend)) == 8);
  const ImageHandle image = emacs.slots.at(0).image;
  CHECK(emacs.cache.at(image->serial).pixels() == art.pixels());
  CHECK(image->shown == Size{32, 32});
  CHECK(emacs.pane.show_art(art, 7, {32, 32}, 1, 72, *emacs.backend).empty());
  CHECK(emacs.show() == 8);
}

TEST_CASE("A back end that shrinks drops every image that no pane shows") {
  MockEmacs emacs(GENERATE(kImages28, kCanvas), Shows::kPicture, {30, 30}, 8);
  for (LookId look = 1; look < 5; ++look) {
    emacs.frame.looks[100 * look] = look;
    emacs.show();
  }
  emacs.backend->shrink();
  emacs.apply({});
  CHECK(emacs.read_screen() == emacs.frame.looks);
  emacs.apply(emacs.pane.hide());
  emacs.backend->shrink();
  emacs.apply({});
  CHECK(emacs.cache.empty());
}

TEST_CASE("A canvas whose buffer has another size is refused") {
  const Art art({4, 4}, kWhite);
  CanvasBackend backend;
  Pane().show_art(art, 1, {4, 4}, 1, 2, backend);
  std::vector<std::uint32_t> pixels(15);
  CHECK_THROWS_WITH(backend.take_updates().at(0).write_to(pixels),
                    "The canvas has 15 pixels; expected 16");
}

}  // namespace
}  // namespace ngrid
